# Model-written. `turnstate check-bank` runs every example.
- en: Python has whole numbers (`int`) and numbers with a decimal point (`float`). `/` always gives a `float`. `//` divides and rounds down, `%` gives the remainder, and `**` is a power. As in mathematics, brackets come first, and `*` and `/` come before `+` and `-`.
  zh-TW: Python 的數字有整數（`int`）和帶小數點的浮點數（`float`）。`/` 的結果一定是 `float`；`//` 是相除後往下取整，`%` 是餘數，`**` 是次方。和數學一樣，括號最先算，然後先乘除、後加減。
  zh-CN: Python 的数有整数（`int`）和带小数点的浮点数（`float`）。`/` 的结果一定是 `float`；`//` 是相除后向下取整，`%` 是取余数，`**` 是乘方。和数学一样，括号最先算，然后先乘除、后加减。

- code: |
    print(6 / 3, 14 // 4, 14 % 4, 3 ** 2)
  output: |
    2.0 3 2 9

- en: Some questions ask for a function, which is a calculation with a name. Write `def`, the name, its inputs in brackets, and a colon. Indent the next line by four spaces, and give the result with `return`, not `print`. Send only the function; I will call it.
  zh-TW: 有些題目要你寫「函式」，也就是有名字的一段計算。先寫 `def`、名稱、括號裡的參數和冒號；下一行縮排四個空格，用 `return`（不是 `print`）回傳結果。只要送出函式就好，我會呼叫它。
  zh-CN: 有些题目让你写“函数”，也就是有名字的一段计算。先写 `def`、名称、括号里的参数和冒号；下一行缩进四个空格，用 `return`（不是 `print`）返回结果。只要发送函数就行，我会调用它。

- code: |
    def area(width, height):
        return width * height

    print(area(3, 4))
  output: |
    12
