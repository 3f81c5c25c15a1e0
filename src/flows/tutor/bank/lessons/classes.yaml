# Model-written. `turnstate check-bank` runs every example.
- en: A class describes a kind of object. `__init__` runs when an object is made. Every method gets that object as `self`, and keeps its data in attributes such as `self.name`. A value set directly in the class is shared by all its objects.
  zh-TW: 類別用來描述一種物件。建立物件時會執行 `__init__`。每個方法都會透過 `self` 取得這個物件，並把資料存在 `self.name` 這類屬性裡。直接寫在類別裡的值，則由所有物件共用。
  zh-CN: 类用来描述一种对象。创建对象时会运行 `__init__`。每个方法都会通过 `self` 得到这个对象，并把数据存在 `self.name` 这样的属性里。直接写在类里的值，则由所有对象共用。

- code: |
    class Pet:
        def __init__(self, name):
            self.name = name

        def greet(self):
            return 'I am ' + self.name

    class Parrot(Pet):
        def greet(self):
            return super().greet() + '!'

    print(Pet('Rex').greet())
    print(Parrot('Kiki').greet())
  output: |
    I am Rex
    I am Kiki!

- en: "`Parrot(Pet)` inherits the methods of `Pet`. It may replace them, and `super()` reaches the originals. Methods named `__str__`, `__add__` and `__eq__` decide what `str`, `+` and `==` do."
  zh-TW: "`Parrot(Pet)` 會繼承 `Pet` 的方法，也可以改寫它們，並用 `super()` 呼叫原本的版本。名為 `__str__`、`__add__`、`__eq__` 的方法，分別決定 `str`、`+`、`==` 的行為。"
  zh-CN: "`Parrot(Pet)` 会继承 `Pet` 的方法，也可以重写它们，并用 `super()` 调用原来的版本。名为 `__str__`、`__add__`、`__eq__` 的方法，分别决定 `str`、`+`、`==` 的行为。"
