# Model-written. `turnstate check-bank` runs every example.
- en: A set holds each value once, in no order. Write `{1, 2}`, or `set(items)`, or `set()` for an empty one. `add` and `discard` change it, and `in` tests for a value. `a & b` is what both sets have, `a | b` what either has, `a - b` what only `a` has, and `a ^ b` what only one has. `a <= b` asks whether all of `a` is in `b`.
  zh-TW: 集合裡每個值只有一份，而且沒有順序。可以寫成 `{1, 2}` 或 `set(items)`，空集合是 `set()`。`add` 和 `discard` 用來增減，`in` 用來檢查某個值在不在。`a & b` 是交集，`a | b` 是聯集，`a - b` 是只有 `a` 才有的值，`a ^ b` 是只屬於其中一邊的值；`a <= b` 是問 `a` 是否全都在 `b` 裡。
  zh-CN: 集合里每个值只有一份，而且没有顺序。可以写成 `{1, 2}` 或 `set(items)`，空集合是 `set()`。`add` 和 `discard` 用来增删，`in` 用来判断某个值在不在。`a & b` 是交集，`a | b` 是并集，`a - b` 是只有 `a` 才有的值，`a ^ b` 是只属于其中一边的值；`a <= b` 是判断 `a` 是否全都在 `b` 里。

- code: |
    a = set([5, 6, 6])
    a.add(7)
    b = {7, 8}
    print(len(a), 5 in a, sorted(a & b), sorted(a - b))
  output: |
    3 True [7] [5, 6]

- en: To write a function, start with `def`, indent its body, and `return` the result.
  zh-TW: 寫函式時以 `def` 開頭，內容要縮排，並用 `return` 回傳結果。
  zh-CN: 写函数时以 `def` 开头，函数体要缩进，并用 `return` 返回结果。

- code: |
    def everyone(first, second):
        return set(first) | set(second)

    print(sorted(everyone(['Al', 'Bo'], ['Bo', 'Cy'])))
  output: |
    ['Al', 'Bo', 'Cy']
