# Model-written. `turnstate check-bank` runs every example.
- en: A variable is a name for a value. `=` works out its right side, and stores the result under the name on its left. `+=` adds to what is there, and `-=` takes away. A name has letters, digits and `_`, does not start with a digit, and `Score` is not `score`.
  zh-TW: 變數是替值取的名字。`=` 會先算出右邊，再把結果存到左邊的名稱裡。`+=` 是在原本的值上增加，`-=` 是減少。名稱由字母、數字和 `_` 組成，不能以數字開頭，而且 `Score` 和 `score` 是不同的名稱。
  zh-CN: 变量是给值起的名字。`=` 会先算出右边，再把结果存到左边的名称里。`+=` 是在原来的值上增加，`-=` 是减少。名称由字母、数字和 `_` 组成，不能以数字开头，而且 `Score` 和 `score` 是不同的名称。

- code: |
    score = 10
    bonus = score * 2
    score += 1
    print(score, bonus)
  output: |
    11 20

- en: "`'5'` is text and `5` is a number. `int` and `str` turn one into the other. One line can also set two names."
  zh-TW: "`'5'` 是文字，`5` 才是數字，可以用 `int` 和 `str` 互相轉換。一行也可以同時設定兩個變數。"
  zh-CN: "`'5'` 是文本，`5` 才是数字，可以用 `int` 和 `str` 互相转换。一行也可以同时给两个变量赋值。"

- code: |
    text, number = '5', 3
    print(int(text) + number)
    print(text + str(number))
  output: |
    8
    53
