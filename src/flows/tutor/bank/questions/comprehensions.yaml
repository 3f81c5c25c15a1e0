# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: map
  kind: predict
  difficulty: 1
  code: |
    print([n * 2 for n in [1, 2, 3]])
  output: [2, 4, 6]
  wrong: [1, 2, 3, 1, 2, 3]
  hints:
    - en: The part before `for` is worked out once for each item.
      zh-TW: "`for` 前面的運算式，會對每個元素各算一次。"
      zh-CN: "`for` 前面的表达式，会对每个元素各算一次。"
    - en: The results make a new list.
      zh-TW: 算出的結果會組成一個新的串列。
      zh-CN: 算出的结果会组成一个新的列表。

- key: lengths
  kind: write
  difficulty: 1
  question:
    en: Write a function `lengths(words)` that returns a list of the length of each word. Try a list comprehension.
    zh-TW: 請寫一個函式 `lengths(words)`，回傳由每個單字的長度組成的串列。試著使用串列生成式。
    zh-CN: 请写一个函数 `lengths(words)`，返回由每个单词的长度组成的列表。试着使用列表推导式。
  cases:
    - call: lengths(['a', 'tea', 'to'])
      expect: [1, 3, 2]
    - call: lengths(['python', ''])
      expect: [6, 0]
    - call: lengths([])
      expect: []
  solution: |
    def lengths(words):
        return [len(word) for word in words]
  wrong: |
    def lengths(words):
        return [len(words) for word in words]
  hints:
    - en: The form is `[expression for item in items]`.
      zh-TW: 寫法是 `[運算式 for 元素 in 串列]`。
      zh-CN: 写法是 `[表达式 for 元素 in 列表]`。
    - en: Here the expression is the length of one word.
      zh-TW: 這裡的運算式，就是一個單字的長度。
      zh-CN: 这里的表达式，就是一个单词的长度。

- key: filter
  kind: predict
  difficulty: 2
  code: |
    print([n + 1 for n in range(6) if n % 2 == 0])
  output: [1, 3, 5]
  wrong: [2, 4, 6]
  hints:
    - en: The `if` chooses among the values of `n` before anything is added.
      zh-TW: "`if` 會先篩選 `n`，之後才做加法。"
      zh-CN: "`if` 会先筛选 `n`，之后才做加法。"
    - en: "`range(6)` runs from 0 to 5, and 0 is even."
      zh-TW: "`range(6)` 是 0 到 5，而 0 是偶數。"
      zh-CN: "`range(6)` 是 0 到 5，而 0 是偶数。"

- key: positive-squares
  kind: write
  difficulty: 2
  question:
    en: Write a function `positive_squares(numbers)` that returns a list of the squares of the numbers above 0, in their order. Try a list comprehension.
    zh-TW: 請寫一個函式 `positive_squares(numbers)`，依原本的順序，回傳所有大於 0 的數字的平方所組成的串列。試著使用串列生成式。
    zh-CN: 请写一个函数 `positive_squares(numbers)`，按原来的顺序，返回所有大于 0 的数字的平方所组成的列表。试着使用列表推导式。
  cases:
    - call: positive_squares([3, -1, 2])
      expect: [9, 4]
    - call: positive_squares([0, 5, 5])
      expect: [25, 25]
    - call: positive_squares([-4])
      expect: []
  solution: |
    def positive_squares(numbers):
        return [n * n for n in numbers if n > 0]
  wrong: |
    def positive_squares(numbers):
        return [n * n for n in numbers if n >= 0]
  hints:
    - en: A comprehension can both choose items and change them.
      zh-TW: 生成式可以同時篩選元素和轉換元素。
      zh-CN: 推导式可以同时筛选元素和转换元素。
    - en: The form is `[expression for item in items if condition]`.
      zh-TW: 寫法是 `[運算式 for 元素 in 串列 if 條件]`。
      zh-CN: 写法是 `[表达式 for 元素 in 列表 if 条件]`。

- key: brackets
  kind: fix
  difficulty: 2
  question:
    en: This function should return a list of the words in capitals, but it returns a generator.
    zh-TW: 這個函式應該回傳把每個單字轉成大寫的串列，卻回傳了產生器（generator）。
    zh-CN: 这个函数应该返回把每个单词转成大写的列表，却返回了生成器（generator）。
  code: |
    def capitals(words):
        return (word.upper() for word in words)
  cases:
    - call: capitals(['a', 'tea'])
      expect: ['A', 'TEA']
    - call: capitals(['Go'])
      expect: ['GO']
    - call: capitals([])
      expect: []
  solution: |
    def capitals(words):
        return [word.upper() for word in words]
  wrong: |
    def capitals(words):
        return [(word.upper() for word in words)]
  hints:
    - en: The brackets around a comprehension decide what it makes.
      zh-TW: 生成式外面用哪一種括號，決定了它會產生什麼。
      zh-CN: 推导式外面用哪一种括号，决定了它会产生什么。
    - en: Which brackets does a list have?
      zh-TW: 串列用的是哪一種括號？
      zh-CN: 列表用的是哪一种括号？

- key: if-else
  kind: fix
  difficulty: 3
  question:
    en: This function should return the list with each negative number replaced by 0, but it has a `SyntaxError`.
    zh-TW: 這個函式應該把串列中的每個負數都換成 0 後回傳，卻出現了 `SyntaxError`。
    zh-CN: 这个函数应该把列表中的每个负数都换成 0 后返回，却出现了 `SyntaxError`。
  code: |
    def no_negatives(numbers):
        return [n for n in numbers if n >= 0 else 0]
  cases:
    - call: no_negatives([3, -1, 2])
      expect: [3, 0, 2]
    - call: no_negatives([-5, -6])
      expect: [0, 0]
    - call: no_negatives([])
      expect: []
  solution: |
    def no_negatives(numbers):
        return [n if n >= 0 else 0 for n in numbers]
  wrong: |
    def no_negatives(numbers):
        return [n for n in numbers if n >= 0]
  hints:
    - en: An `if` after the `for` only filters, and cannot have an `else`.
      zh-TW: 寫在 `for` 後面的 `if` 只能篩選，不能搭配 `else`。
      zh-CN: 写在 `for` 后面的 `if` 只能筛选，不能搭配 `else`。
    - en: To choose between two values, put `a if condition else b` before the `for`.
      zh-TW: 要在兩個值之間選擇，請把 `a if 條件 else b` 寫在 `for` 前面。
      zh-CN: 要在两个值之间选择，请把 `a if 条件 else b` 写在 `for` 前面。

- key: invert
  kind: write
  difficulty: 3
  question:
    en: Write a function `invert(mapping)` that returns a dictionary with the keys and values swapped. No two values are equal. Try a dictionary comprehension.
    zh-TW: 請寫一個函式 `invert(mapping)`，回傳鍵和值對調後的字典。原本的值不會重複。試著使用字典生成式。
    zh-CN: 请写一个函数 `invert(mapping)`，返回键和值对调后的字典。原来的值不会重复。试着使用字典推导式。
  cases:
    - call: "invert({'a': 1, 'b': 2})"
      expect: {1: 'a', 2: 'b'}
    - call: "invert({'tw': 'Taipei'})"
      expect: {'Taipei': 'tw'}
    - call: invert({})
      expect: {}
  solution: |
    def invert(mapping):
        return {value: key for key, value in mapping.items()}
  wrong: |
    def invert(mapping):
        return {key: value for key, value in mapping.items()}
  hints:
    - en: "The form is `{new_key: new_value for ... in ...}`."
      zh-TW: "寫法是 `{新的鍵: 新的值 for ... in ...}`。"
      zh-CN: "写法是 `{新的键: 新的值 for ... in ...}`。"
    - en: "`mapping.items()` gives each key together with its value."
      zh-TW: "`mapping.items()` 可以成對取出鍵和值。"
      zh-CN: "`mapping.items()` 可以成对取出键和值。"

- key: two-loops
  kind: predict
  difficulty: 4
  code: |
    print([a * b for a in [1, 10] for b in [2, 3]])
  output: [2, 3, 20, 30]
  wrong: [2, 20, 3, 30]
  hints:
    - en: Two `for` parts work like nested loops, and make one flat list.
      zh-TW: 兩個 `for` 就像巢狀迴圈，結果是只有一層的串列。
      zh-CN: 两个 `for` 就像嵌套循环，结果是只有一层的列表。
    - en: The first `for` is the outer loop, so `b` changes fastest.
      zh-TW: 第一個 `for` 是外層迴圈，所以 `b` 變得最快。
      zh-CN: 第一个 `for` 是外层循环，所以 `b` 变得最快。

- key: flatten
  kind: write
  difficulty: 4
  question:
    en: Write a function `flatten(rows)` that takes a list of lists and returns one list of all their items, in order. Try a single comprehension.
    zh-TW: 請寫一個函式 `flatten(rows)`，接收由多個串列組成的串列，依序把所有元素放進同一個串列後回傳。試著只用一個生成式。
    zh-CN: 请写一个函数 `flatten(rows)`，接收由多个列表组成的列表，依次把所有元素放进同一个列表后返回。试着只用一个推导式。
  cases:
    - call: flatten([[1, 2], [3]])
      expect: [1, 2, 3]
    - call: flatten([['b'], [], ['a', 'b']])
      expect: ['b', 'a', 'b']
    - call: flatten([])
      expect: []
  solution: |
    def flatten(rows):
        return [item for row in rows for item in row]
  wrong: |
    def flatten(rows):
        return [[item for item in row] for row in rows]
  hints:
    - en: Think of it as two nested `for` loops first.
      zh-TW: 先想想用兩層 `for` 迴圈要怎麼寫。
      zh-CN: 先想想用两层 `for` 循环要怎么写。
    - en: "In the comprehension, the two `for` parts stand in the same order: the outer one first."
      zh-TW: 在生成式裡，兩個 `for` 的順序不變：外層的寫在前面。
      zh-CN: 在推导式里，两个 `for` 的顺序不变：外层的写在前面。

- key: transpose
  kind: write
  difficulty: 5
  question:
    en: Write a function `transpose(grid)` that returns a list of the grid's columns, each as a list. The grid has at least one row, and its rows are equally long.
    zh-TW: 請寫一個函式 `transpose(grid)`，回傳轉置後的二維串列：新的第 `i` 個串列，由原本每個串列的第 `i` 個元素組成。`grid` 裡至少有一個串列，而且長度都相同。
    zh-CN: 请写一个函数 `transpose(grid)`，返回转置后的二维列表：新的第 `i` 个列表，由原来每个列表的第 `i` 个元素组成。`grid` 里至少有一个列表，而且长度都相同。
  cases:
    - call: transpose([[1, 2, 3], [4, 5, 6]])
      expect: [[1, 4], [2, 5], [3, 6]]
    - call: transpose([[1], [2], [3]])
      expect: [[1, 2, 3]]
    - call: transpose([['a', 'b']])
      expect: [['a'], ['b']]
  solution: |
    def transpose(grid):
        return [[row[i] for row in grid] for i in range(len(grid[0]))]
  wrong: |
    def transpose(grid):
        return list(zip(*grid))
  hints:
    - en: "Start with one column: a comprehension that takes item `i` from every row."
      zh-TW: 先處理一個 `i`：用生成式從每個串列取出第 `i` 個元素。
      zh-CN: 先处理一个 `i`：用推导式从每个列表取出第 `i` 个元素。
    - en: Put that inside a second comprehension, in which `i` runs over the indexes of a row.
      zh-TW: 再把它放進另一個生成式，讓 `i` 走過內層串列的每個索引。
      zh-CN: 再把它放进另一个推导式，让 `i` 走过内层列表的每个索引。
