# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: attribute
  kind: predict
  difficulty: 1
  code: |
    class Dog:
        def __init__(self, name):
            self.name = name

    a = Dog('Rex')
    b = Dog('Bo')
    print(a.name, b.name)
  output: Rex Bo
  wrong: Bo Bo
  hints:
    - en: "`__init__` runs once for each new object."
      zh-TW: 每建立一個物件，`__init__` 就會執行一次。
      zh-CN: 每创建一个对象，`__init__` 就会执行一次。
    - en: "`self` is that object, so each dog has its own `name`."
      zh-TW: "`self` 就是那個物件，所以每隻狗都有自己的 `name`。"
      zh-CN: "`self` 就是那个对象，所以每只狗都有自己的 `name`。"

- key: init
  kind: write
  difficulty: 1
  question:
    en: Write a class `Book`. `Book(title, pages)` makes an object with the attributes `title` and `pages`.
    zh-TW: 請寫一個類別 `Book`。`Book(title, pages)` 會建立具有 `title` 和 `pages` 兩個屬性的物件。
    zh-CN: 请写一个类 `Book`。`Book(title, pages)` 会创建具有 `title` 和 `pages` 两个属性的对象。
  cases:
    - call: Book('Emma', 400).title
      expect: 'Emma'
    - call: Book('Emma', 400).pages
      expect: 400
    - call: Book('Kim', 250).title
      expect: 'Kim'
    - call: Book('Kim', 250).pages
      expect: 250
  solution: |
    class Book:
        def __init__(self, title, pages):
            self.title = title
            self.pages = pages
  wrong: |
    class Book:
        def __init__(self, title, pages):
            title = title
            pages = pages
  hints:
    - en: Inside `class Book:`, define `__init__`, with two underscores on each side and `self` as its first parameter.
      zh-TW: 在 `class Book:` 裡定義 `__init__`，前後各有兩個底線，第一個參數是 `self`。
      zh-CN: 在 `class Book:` 里定义 `__init__`，前后各有两个下划线，第一个参数是 `self`。
    - en: "A value is kept only if you store it on the object: `self.x = x`."
      zh-TW: 值要存到物件上才會保留下來，例如 `self.x = x`。
      zh-CN: 值要存到对象上才会保留下来，例如 `self.x = x`。

- key: missing-self
  kind: fix
  difficulty: 2
  question:
    en: "`speak` should return the cat's name followed by ` says meow`, but calling it raises a `TypeError`."
    zh-TW: "`speak` 應該回傳貓的名字加上 ` says meow`，但呼叫時卻引發了 `TypeError`。"
    zh-CN: "`speak` 应该返回猫的名字加上 ` says meow`，但调用时却引发了 `TypeError`。"
  code: |
    class Cat:
        def __init__(self, name):
            self.name = name

        def speak():
            return self.name + ' says meow'
  cases:
    - call: Cat('Mimi').speak()
      expect: 'Mimi says meow'
    - call: Cat('Tom').speak()
      expect: 'Tom says meow'
  solution: |
    class Cat:
        def __init__(self, name):
            self.name = name

        def speak(self):
            return self.name + ' says meow'
  wrong: |
    class Cat:
        def __init__(self, name):
            self.name = name

        def speak(self):
            return name + ' says meow'
  hints:
    - en: Python passes the object itself to a method, as the first argument.
      zh-TW: 呼叫方法時，Python 會把物件本身當成第一個引數傳進去。
      zh-CN: 调用方法时，Python 会把对象本身当成第一个参数传进去。
    - en: Compare the parameters of `speak` with those of `__init__`.
      zh-TW: 比較一下 `speak` 和 `__init__` 的參數。
      zh-CN: 比较一下 `speak` 和 `__init__` 的参数。

- key: methods
  kind: write
  difficulty: 2
  question:
    en: Write a class `Rectangle`, made as `Rectangle(width, height)`. Its method `area()` returns the area, and `is_square()` returns `True` or `False`.
    zh-TW: 請寫一個類別 `Rectangle`，用 `Rectangle(width, height)` 建立。它的 `area()` 方法回傳面積；`is_square()` 方法在它是正方形時回傳 `True`，否則回傳 `False`。
    zh-CN: 请写一个类 `Rectangle`，用 `Rectangle(width, height)` 创建。它的 `area()` 方法返回面积；`is_square()` 方法在它是正方形时返回 `True`，否则返回 `False`。
  cases:
    - call: Rectangle(3, 4).area()
      expect: 12
    - call: Rectangle(5, 5).area()
      expect: 25
    - call: Rectangle(5, 5).is_square()
      expect: True
    - call: Rectangle(2, 7).is_square()
      expect: False
  solution: |
    class Rectangle:
        def __init__(self, width, height):
            self.width = width
            self.height = height

        def area(self):
            return self.width * self.height

        def is_square(self):
            return self.width == self.height
  wrong: |
    class Rectangle:
        def __init__(self, width, height):
            self.area = width * height
            self.is_square = width == height
  hints:
    - en: Store the width and the height in `__init__`.
      zh-TW: 在 `__init__` 裡把寬和高存起來。
      zh-CN: 在 `__init__` 里把宽和高存起来。
    - en: Each method takes `self`, and reads them as `self.width` and `self.height`.
      zh-TW: 每個方法都要有 `self` 參數，再用 `self.width` 和 `self.height` 讀取。
      zh-CN: 每个方法都要有 `self` 参数，再用 `self.width` 和 `self.height` 读取。

- key: class-attribute
  kind: predict
  difficulty: 3
  code: |
    class Player:
        lives = 3

    a = Player()
    b = Player()
    a.lives = 1
    Player.lives = 5
    print(a.lives, b.lives)
  output: 1 5
  wrong: 1 3
  hints:
    - en: Python looks for an attribute on the object first, and then on its class.
      zh-TW: Python 會先在物件上找屬性，找不到才去類別上找。
      zh-CN: Python 会先在对象上找属性，找不到才去类上找。
    - en: "`a` was given its own `lives`. `b` never was."
      zh-TW: "`a` 有了自己的 `lives`，`b` 則沒有。"
      zh-CN: "`a` 有了自己的 `lives`，`b` 则没有。"

- key: state
  kind: write
  difficulty: 3
  question:
    en: "Write a class `Counter`. `Counter()` starts at 0, and its method `click()` adds 1 and returns the new count. Each counter counts on its own. This code, which is already there, tests it:"
    zh-TW: 請寫一個類別 `Counter`。`Counter()` 從 0 開始，它的 `click()` 方法會加 1 並回傳新的次數。每個計數器各自獨立。測試時會使用下面這段已經寫好的程式：
    zh-CN: 请写一个类 `Counter`。`Counter()` 从 0 开始，它的 `click()` 方法会加 1 并返回新的次数。每个计数器各自独立。测试时会使用下面这段已经写好的代码：
  code: &state |
    def clicks(times):
        counter = Counter()
        return [counter.click() for _ in range(times)]
  setup: *state
  cases:
    - call: clicks(3)
      expect: [1, 2, 3]
    - call: clicks(5)
      expect: [1, 2, 3, 4, 5]
    - call: "[counter.click() for counter in (Counter(), Counter())]"
      expect: [1, 1]
  solution: |
    class Counter:
        def __init__(self):
            self.count = 0

        def click(self):
            self.count += 1
            return self.count
  wrong: |
    class Counter:
        def __init__(self):
            self.count = 0

        def click(self):
            return self.count + 1
  hints:
    - en: The count must last between calls, so it is an attribute that `__init__` sets.
      zh-TW: 次數必須在每次呼叫之間保留，所以要在 `__init__` 裡把它設成屬性。
      zh-CN: 次数必须在每次调用之间保留，所以要在 `__init__` 里把它设成属性。
    - en: "`click` has to change that attribute before it returns it."
      zh-TW: "`click` 要先更新這個屬性，再回傳它。"
      zh-CN: "`click` 要先更新这个属性，再返回它。"

- key: override
  kind: predict
  difficulty: 4
  code: |
    class Animal:
        def sound(self):
            return 'hm'

        def twice(self):
            return self.sound() + '-' + self.sound()

    class Cow(Animal):
        def sound(self):
            return 'moo'

    print(Cow().twice())
  output: moo-moo
  wrong: hm-hm
  hints:
    - en: "`Cow` inherits `twice`. While it runs, what is `self`?"
      zh-TW: "`Cow` 繼承了 `twice`。執行它的時候，`self` 是什麼？"
      zh-CN: "`Cow` 继承了 `twice`。执行它的时候，`self` 是什么？"
    - en: The search for `sound` starts in the object's own class.
      zh-TW: 尋找 `sound` 時，會從物件自己的類別開始找。
      zh-CN: 寻找 `sound` 时，会从对象自己的类开始找。

- key: shared-list
  kind: fix
  difficulty: 4
  question:
    en: "`add` should put an item in this cart and return the cart's list of items, but all carts share their items."
    zh-TW: "`add` 應該把商品放進這個購物車，並回傳它的商品串列，但所有購物車卻共用了同一份商品。"
    zh-CN: "`add` 应该把商品放进这个购物车，并返回它的商品列表，但所有购物车却共用了同一份商品。"
  code: |
    class Cart:
        items = []

        def add(self, item):
            self.items.append(item)
            return self.items
  cases:
    - call: "[Cart().add('tea'), Cart().add('bun')]"
      expect: [['tea'], ['bun']]
    - call: "[list(cart.add(item)) for cart in [Cart()] for item in ('pen', 'ink')]"
      expect: [['pen'], ['pen', 'ink']]
  solution: |
    class Cart:
        def __init__(self):
            self.items = []

        def add(self, item):
            self.items.append(item)
            return self.items
  wrong: |
    class Cart:
        def add(self, item):
            self.items = [item]
            return self.items
  hints:
    - en: A list made in the class body is made once, for all objects.
      zh-TW: 直接寫在類別裡的串列只會建立一次，由所有物件共用。
      zh-CN: 直接写在类里的列表只会创建一次，由所有对象共用。
    - en: Which method runs once for each new object? Make the list there.
      zh-TW: 哪個方法會在每次建立物件時執行？在那裡建立串列。
      zh-CN: 哪个方法会在每次创建对象时执行？在那里创建列表。

- key: inherit
  kind: write
  difficulty: 4
  question:
    en: The class `Employee` below is already there. Write a subclass `Manager`, made as `Manager(name, salary, bonus)`, whose `pay()` returns the salary plus the bonus. It keeps the attribute `name`.
    zh-TW: 下面的 `Employee` 類別已經寫好了。請寫出它的子類別 `Manager`，用 `Manager(name, salary, bonus)` 建立，`pay()` 回傳薪水加上獎金，並且保留 `name` 屬性。
    zh-CN: 下面的 `Employee` 类已经写好了。请写出它的子类 `Manager`，用 `Manager(name, salary, bonus)` 创建，`pay()` 返回工资加上奖金，并且保留 `name` 属性。
  code: &inherit |
    class Employee:
        def __init__(self, name, salary):
            self.name = name
            self.salary = salary

        def pay(self):
            return self.salary
  setup: *inherit
  cases:
    - call: Manager('Mei', 500, 80).pay()
      expect: 580
    - call: Manager('Sam', 300, 0).pay()
      expect: 300
    - call: Manager('Sam', 300, 0).name
      expect: 'Sam'
    - call: issubclass(Manager, Employee)
      expect: True
  solution: |
    class Manager(Employee):
        def __init__(self, name, salary, bonus):
            super().__init__(name, salary)
            self.bonus = bonus

        def pay(self):
            return super().pay() + self.bonus
  wrong: |
    class Manager(Employee):
        def __init__(self, name, salary, bonus):
            self.bonus = bonus

        def pay(self):
            return self.salary + self.bonus
  hints:
    - en: Start with `class Manager(Employee):`, and define `__init__` and `pay` again.
      zh-TW: 先寫 `class Manager(Employee):`，再重新定義 `__init__` 和 `pay`。
      zh-CN: 先写 `class Manager(Employee):`，再重新定义 `__init__` 和 `pay`。
    - en: The parent's `__init__` no longer runs by itself. Call it through `super()`.
      zh-TW: 父類別的 `__init__` 不會再自動執行，要透過 `super()` 來呼叫。
      zh-CN: 父类的 `__init__` 不会再自动执行，要通过 `super()` 来调用。

- key: special-methods
  kind: write
  difficulty: 5
  question:
    en: Write a class `Vector`, made as `Vector(x, y)`. `+` gives a new vector with the two `x` and the two `y` added, `==` is true when both parts are equal, and `str` gives the form in the example.
    zh-TW: 請寫一個類別 `Vector`，用 `Vector(x, y)` 建立。`+` 會把 `x` 和 `y` 分別相加，得到新的向量；`==` 在 `x` 和 `y` 都相等時成立；`str` 的格式和範例相同。
    zh-CN: 请写一个类 `Vector`，用 `Vector(x, y)` 创建。`+` 会把 `x` 和 `y` 分别相加，得到新的向量；`==` 在 `x` 和 `y` 都相等时成立；`str` 的格式和示例相同。
  cases:
    - call: str(Vector(1, 2) + Vector(3, 4))
      expect: "'(4, 6)'"
    - call: str(Vector(0, -5))
      expect: "'(0, -5)'"
    - call: Vector(1, 1) + Vector(1, 2) == Vector(2, 3)
      expect: True
    - call: Vector(1, 2) == Vector(1, 3)
      expect: False
    - call: Vector(1, 2) == Vector(0, 2)
      expect: False
  solution: |
    class Vector:
        def __init__(self, x, y):
            self.x = x
            self.y = y

        def __add__(self, other):
            return Vector(self.x + other.x, self.y + other.y)

        def __eq__(self, other):
            return (self.x, self.y) == (other.x, other.y)

        def __str__(self):
            return f'({self.x}, {self.y})'
  wrong: |
    class Vector:
        def __init__(self, x, y):
            self.x = x
            self.y = y

        def __add__(self, other):
            return Vector(self.x + other.x, self.y + other.y)

        def __str__(self):
            return f'({self.x}, {self.y})'
  hints:
    - en: "Operators call special methods: `__add__`, `__eq__` and `__str__`."
      zh-TW: 運算子和 `str` 會呼叫特殊方法：`__add__`、`__eq__` 和 `__str__`。
      zh-CN: 运算符和 `str` 会调用特殊方法：`__add__`、`__eq__` 和 `__str__`。
    - en: The first two take `self` and `other`. `__add__` returns a new `Vector`.
      zh-TW: 前兩個方法的參數是 `self` 和 `other`。`__add__` 要回傳新的 `Vector`。
      zh-CN: 前两个方法的参数是 `self` 和 `other`。`__add__` 要返回新的 `Vector`。
