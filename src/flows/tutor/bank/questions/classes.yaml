# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: attribute
  kind: predict
  difficulty: 1
  idea: attributes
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
  explanation:
    en: Each `Dog(...)` makes a new object, and `self.name` stores the name on that object alone.
    zh-TW: 每次 `Dog(...)` 都會建立新的物件，`self.name` 只把名字存在那個物件上。
    zh-CN: 每次 `Dog(...)` 都会创建新的对象，`self.name` 只把名字存在那个对象上。

- key: init
  kind: write
  difficulty: 1
  idea: attributes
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
  explanation:
    en: "`__init__` runs when a book is made. Its parameters vanish afterwards, so each is stored on `self`."
    zh-TW: 建立物件時會執行 `__init__`。它的參數之後就消失了，所以要一一存到 `self` 上。
    zh-CN: 创建对象时会运行 `__init__`。它的参数之后就消失了，所以要逐个存到 `self` 上。

- key: missing-self
  kind: fix
  difficulty: 2
  idea: methods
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
  explanation:
    en: Python passes the object as a method's first argument, so every method needs `self` to receive it.
    zh-TW: Python 會把物件當成方法的第一個引數傳進去，所以每個方法都要有 `self` 來接收。
    zh-CN: Python 会把对象作为方法的第一个参数传入，所以每个方法都要有 `self` 来接收。

- key: methods
  kind: write
  difficulty: 2
  idea: methods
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
  explanation:
    en: "`__init__` stores the sides on `self`, and the other methods read them from there. `==` already gives `True` or `False`."
    zh-TW: "`__init__` 把邊長存到 `self` 上，其他方法再從那裡讀取。`==` 的結果本身就是 `True` 或 `False`。"
    zh-CN: "`__init__` 把边长存到 `self` 上，其他方法再从那里读取。`==` 的结果本身就是 `True` 或 `False`。"

- key: class-attribute
  kind: predict
  difficulty: 3
  idea: shared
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
  explanation:
    en: "`a.lives = 1` gives `a` an attribute of its own. `b` has none, so it reads the class's, which is now 5."
    zh-TW: "`a.lives = 1` 讓 `a` 有了自己的屬性。`b` 沒有，所以讀到的是類別的屬性，而它現在是 5。"
    zh-CN: "`a.lives = 1` 让 `a` 有了自己的属性。`b` 没有，所以读到的是类的属性，而它现在是 5。"

- key: state
  kind: write
  difficulty: 3
  idea: state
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
  explanation:
    en: "`self.count` lasts from one call to the next. It is set in `__init__`, so each counter has its own."
    zh-TW: "`self.count` 的值在多次呼叫之間會保留下來。它是在 `__init__` 裡設定的，所以每個計數器各有一份。"
    zh-CN: "`self.count` 的值在多次调用之间会保留下来。它是在 `__init__` 里设置的，所以每个计数器各有一份。"

- key: two-wallets
  kind: predict
  difficulty: 3
  idea: state
  code: |
    class Wallet:
        def __init__(self):
            self.money = 0

        def add(self, amount):
            self.money += amount

    a = Wallet()
    b = Wallet()
    a.add(5)
    a.add(2)
    b.add(1)
    print(a.money, b.money)
  output: 7 1
  wrong: 8 8
  hints:
    - en: In `a.add(5)`, `self` is `a`.
      zh-TW: 執行 `a.add(5)` 時，`self` 就是 `a`。
      zh-CN: 运行 `a.add(5)` 时，`self` 就是 `a`。
    - en: Each wallet has its own `money`, which lasts between calls.
      zh-TW: 每個錢包都有自己的 `money`，而且呼叫結束後仍會保留。
      zh-CN: 每个钱包都有自己的 `money`，而且调用结束后仍会保留。
  explanation:
    en: A method changes only the object that it is called on. `a` gets 5 and 2, and `b` gets 1.
    zh-TW: 方法只會改變呼叫它的那個物件：`a` 加了 5 和 2，`b` 加了 1。
    zh-CN: 方法只会改变调用它的那个对象：`a` 加了 5 和 2，`b` 加了 1。

- key: count-objects
  kind: predict
  difficulty: 3
  idea: shared
  code: |
    class Ticket:
        sold = 0

        def __init__(self):
            Ticket.sold += 1

    first = Ticket()
    second = Ticket()
    print(first.sold)
  output: 2
  wrong: 1
  hints:
    - en: Is `sold` stored on each ticket, or on the class?
      zh-TW: "`sold` 是存在每張票上，還是存在類別上？"
      zh-CN: "`sold` 是存在每张票上，还是存在类上？"
    - en: "`first` has no `sold` of its own, so it reads the class's present value."
      zh-TW: "`first` 沒有自己的 `sold`，所以讀到的是類別目前的值。"
      zh-CN: "`first` 没有自己的 `sold`，所以读到的是类当前的值。"
  explanation:
    en: There is one `sold`, on the class, and each new ticket adds 1 to it. Every ticket sees the same 2.
    zh-TW: "`sold` 只有一份，存在類別上，每建立一張票就加 1，所以每張票看到的都是 2。"
    zh-CN: "`sold` 只有一份，存在类上，每创建一张票就加 1，所以每张票看到的都是 2。"

- key: override
  kind: predict
  difficulty: 4
  idea: inheritance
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
  explanation:
    en: "`twice` comes from `Animal`, but `self` is a cow. So `self.sound()` finds the method of `Cow` first."
    zh-TW: "`twice` 來自 `Animal`，但 `self` 是 `Cow` 的物件，所以 `self.sound()` 會先找到 `Cow` 的方法。"
    zh-CN: "`twice` 来自 `Animal`，但 `self` 是 `Cow` 的对象，所以 `self.sound()` 会先找到 `Cow` 的方法。"

- key: shared-list
  kind: fix
  difficulty: 4
  idea: shared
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
  explanation:
    en: A list in the class body is made once, and all carts share it. A list made in `__init__` is new for each cart.
    zh-TW: 直接寫在類別裡的串列只會建立一次，所有購物車共用。在 `__init__` 裡建立，每台購物車才會各有一個。
    zh-CN: 直接写在类里的列表只会创建一次，所有购物车共用。在 `__init__` 里创建，每个购物车才会各有一个。

- key: inherit
  kind: write
  difficulty: 4
  idea: inheritance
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
  explanation:
    en: "`super()` reaches the methods of `Employee`. They store the name and the salary and give the basic pay, so `Manager` adds only the bonus."
    zh-TW: "`super()` 可以呼叫 `Employee` 的方法，由它們存放名字和薪水、算出底薪，`Manager` 只要再加上獎金。"
    zh-CN: "`super()` 可以调用 `Employee` 的方法，由它们保存名字和工资、算出基本工资，`Manager` 只需再加上奖金。"

- key: special-methods
  kind: write
  difficulty: 5
  idea: methods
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
  explanation:
    en: Python calls `__add__` for `+`, `__eq__` for `==` and `__str__` for `str`. `__add__` returns a new `Vector`, so the result has these methods too.
    zh-TW: "`+`、`==`、`str` 分別會呼叫 `__add__`、`__eq__`、`__str__`。`__add__` 回傳新的 `Vector`，所以結果也能使用這些方法。"
    zh-CN: "`+`、`==`、`str` 分别会调用 `__add__`、`__eq__`、`__str__`。`__add__` 返回新的 `Vector`，所以结果也能使用这些方法。"
