# Model-written. `turnstate check-bank` runs every example.
- en: "A comprehension builds a list in one line: `[value for item in items]`. An `if` at the end keeps only some items. `a if test else b` at the front keeps them all, and chooses a value for each."
  zh-TW: 生成式可以用一行建立串列：`[value for item in items]`。結尾加上 `if`，只會留下符合條件的元素；開頭寫 `a if test else b`，則會保留全部，並替每個元素選一個值。
  zh-CN: 推导式可以用一行创建列表：`[value for item in items]`。末尾加上 `if`，只会留下符合条件的元素；开头写 `a if test else b`，则会保留全部，并为每个元素选一个值。

- code: |
    numbers = [1, 2, 3]
    print([n * 10 for n in numbers if n != 2])
    print(['big' if n > 2 else 'small' for n in numbers])
  output: |
    [10, 30]
    ['small', 'small', 'big']

- en: "Curly brackets build a set, or a dictionary if you write `key: value`. Two `for` parts work like nested loops, with the outer one first."
  zh-TW: "改用大括號會建立集合；寫成 `key: value` 則會建立字典。兩個 `for` 就像巢狀迴圈，外層的寫在前面。"
  zh-CN: "改用花括号会创建集合；写成 `key: value` 则会创建字典。两个 `for` 就像嵌套循环，外层的写在前面。"

- code: |
    print({word: len(word) for word in ['tea', 'rice']})
    print([a + b for a in 'xy' for b in '12'])
  output: |
    {'tea': 3, 'rice': 4}
    ['x1', 'x2', 'y1', 'y2']
