# Model-written. `turnstate check-bank` runs every example.
- en: "`def` gives a name to some code, and a call runs it. `return` ends the call and hands back a value; without it, the call gives `None`. A parameter can have a default, and a caller can set it by name. Variables made inside a function exist only there."
  zh-TW: "`def` 替一段程式取名字，呼叫時才會執行。`return` 會結束這次呼叫並回傳一個值；沒有 `return` 的話，結果就是 `None`。參數可以有預設值，呼叫時也能用名稱指定。函式裡建立的變數只存在於函式裡。"
  zh-CN: "`def` 给一段代码起名字，调用时才会运行。`return` 会结束这次调用并返回一个值；没有 `return` 的话，结果就是 `None`。参数可以有默认值，调用时也能按名称指定。函数里创建的变量只存在于函数里。"

- code: |
    def cost(price, quantity=1):
        total = price * quantity
        return total

    print(cost(30), cost(30, quantity=3))
  output: |
    30 90

- en: "A parameter with `*` collects any number of arguments in a tuple. A function is also a value: it can be passed on, or defined inside another one and returned. It can even call itself."
  zh-TW: 加了 `*` 的參數，會把任意數量的引數收集成元組。函式本身也是值：可以傳給別的函式，也可以在另一個函式裡定義後回傳，甚至能呼叫自己。
  zh-CN: 带 `*` 的参数，会把任意数量的实参收集成元组。函数本身也是值：可以传给别的函数，也可以在另一个函数里定义后返回，甚至能调用自身。

- code: |
    def apply(function, *values):
        return function(values)

    print(apply(sum, 1, 2, 3), apply(len, 1, 2, 3))
  output: |
    6 3
