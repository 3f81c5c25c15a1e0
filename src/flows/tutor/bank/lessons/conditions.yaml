# Model-written. `turnstate check-bank` runs every example.
- en: "`if` runs the lines indented below it only when its test is true. `elif` tries another test, and `else` takes what is left. Only the first true branch runs. Compare with `==`, `!=`, `<`, `<=`, `>` and `>=`."
  zh-TW: "`if` 只在條件成立時，才執行下方縮排的程式。`elif` 會再試另一個條件，`else` 處理其餘的情況；只有第一個成立的分支會執行。比較時可用 `==`、`!=`、`<`、`<=`、`>`、`>=`。"
  zh-CN: "`if` 只在条件成立时，才运行下面缩进的代码。`elif` 会再试另一个条件，`else` 处理其余的情况；只有第一个成立的分支会运行。比较时可用 `==`、`!=`、`<`、`<=`、`>`、`>=`。"

- code: |
    degrees = 22
    if degrees >= 30:
        print('hot')
    elif degrees >= 20:
        print('warm')
    else:
        print('cold')
  output: |
    warm

- en: A test gives `True` or `False`. `and` needs both sides to be true, and `or` needs one. 0 and `''` count as false, as `bool` shows. To write a function, start with `def`, indent its body, and `return` the result.
  zh-TW: 條件的結果是 `True` 或 `False`。`and` 要兩邊都成立，`or` 只要一邊成立。0 和 `''` 會被當成假，可以用 `bool` 確認。寫函式時以 `def` 開頭，內容要縮排，並用 `return` 回傳結果。
  zh-CN: 条件的结果是 `True` 或 `False`。`and` 要两边都成立，`or` 只要一边成立。0 和 `''` 会被当作假，可以用 `bool` 验证。写函数时以 `def` 开头，函数体要缩进，并用 `return` 返回结果。

- code: |
    def is_small_even(n):
        return n < 10 and n % 2 == 0

    print(is_small_even(4), is_small_even(12), bool(7))
  output: |
    True False True
