# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: map
  kind: predict
  difficulty: 1
  idea: mapping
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
  explanation:
    en: "`n * 2` is worked out for 1, 2 and 3 in turn, and the results make a new list."
    zh-TW: 依序把 1、2、3 代入 `n * 2`，算出的結果組成新的串列。
    zh-CN: 依次把 1、2、3 代入 `n * 2`，算出的结果组成新的列表。

- key: lengths
  kind: write
  difficulty: 1
  idea: mapping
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
  explanation:
    en: Read it as "the length of the word, for each word in words". It replaces an empty list, a loop and `append`.
    zh-TW: 可以讀成「對 `words` 裡的每個單字，取它的長度」。這一行就取代了空串列、迴圈和 `append`。
    zh-CN: 可以读作“对 `words` 里的每个单词，取它的长度”。这一行就代替了空列表、循环和 `append`。

- key: filter
  kind: predict
  difficulty: 2
  idea: filtering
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
  explanation:
    en: The `if` keeps 0, 2 and 4. Only then is 1 added to each.
    zh-TW: "`if` 先留下 0、2、4，之後才各加 1。"
    zh-CN: "`if` 先留下 0、2、4，然后才各加 1。"

- key: positive-squares
  kind: write
  difficulty: 2
  idea: filtering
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
  explanation:
    en: The `if` at the end chooses the numbers, and `n * n` at the front says what each becomes. 0 is not above 0, so it is left out.
    zh-TW: 結尾的 `if` 負責挑選數字，開頭的 `n * n` 決定它變成什麼。0 沒有大於 0，所以不會留下。
    zh-CN: 末尾的 `if` 负责筛选，开头的 `n * n` 决定每个数变成什么。0 不大于 0，所以不会留下。

- key: brackets
  kind: fix
  difficulty: 2
  idea: brackets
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
  explanation:
    en: The brackets decide what is built. Square ones make a list; round ones make a generator, which produces its values only when asked.
    zh-TW: 括號決定了結果的型別：中括號是串列；小括號是產生器，要用到時才逐一產生值。
    zh-CN: 括号决定了结果的类型：方括号是列表；圆括号是生成器，用到时才逐个生成值。

- key: curly
  kind: predict
  difficulty: 2
  idea: brackets
  code: |
    sizes = {len(word) for word in ['tea', 'bun', 'rice']}
    print(len(sizes))
  output: 2
  wrong: 3
  hints:
    - en: What do curly brackets build, when there is no `:` inside?
      zh-TW: 大括號裡沒有 `:` 的時候，建立的是什麼？
      zh-CN: 花括号里没有 `:` 的时候，创建的是什么？
    - en: The lengths are 3, 3 and 4, and they go into a set.
      zh-TW: 長度分別是 3、3、4，而它們會被放進集合。
      zh-CN: 长度分别是 3、3、4，而它们会被放进集合。
  explanation:
    en: Curly brackets make a set, which keeps the repeated 3 once. That leaves `{3, 4}`.
    zh-TW: 大括號建立的是集合，重複的 3 只保留一個，所以剩下 `{3, 4}`。
    zh-CN: 花括号创建的是集合，重复的 3 只保留一个，所以剩下 `{3, 4}`。

- key: if-else
  kind: fix
  difficulty: 3
  idea: choosing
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
  explanation:
    en: An `if` at the end only filters, and takes no `else`. To choose between two values, put `a if test else b` before the `for`.
    zh-TW: 結尾的 `if` 只能篩選，不能接 `else`。想在兩個值之間擇一，要把 `a if test else b` 寫在 `for` 前面。
    zh-CN: 末尾的 `if` 只能筛选，不能接 `else`。想在两个值之间二选一，要把 `a if test else b` 写在 `for` 前面。

- key: invert
  kind: write
  difficulty: 3
  idea: brackets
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
  explanation:
    en: "`items()` gives each key with its value, and `value: key` stores them the other way round."
    zh-TW: "`items()` 會給出每一組鍵和值，`value: key` 再把兩者對調後存入。"
    zh-CN: "`items()` 会给出每个键值对，`value: key` 再把两者对调后存入。"

- key: cap
  kind: predict
  difficulty: 3
  idea: choosing
  code: |
    print([5 if n > 5 else n for n in [2, 9, 4]])
  output: [2, 5, 4]
  wrong: [5]
  hints:
    - en: This `if` comes before the `for`, so it drops no item.
      zh-TW: 這個 `if` 寫在 `for` 前面，所以不會篩掉任何元素。
      zh-CN: 这个 `if` 写在 `for` 前面，所以不会筛掉任何元素。
    - en: Each number becomes 5 if it is above 5, and otherwise stays.
      zh-TW: 大於 5 的數字會變成 5，其他的維持不變。
      zh-CN: 大于 5 的数会变成 5，其他的保持不变。
  explanation:
    en: "`5 if n > 5 else n` chooses a value for every item. Only 9 is above 5, so only it is replaced."
    zh-TW: "`5 if n > 5 else n` 會替每個元素選出一個值。只有 9 大於 5，所以只有它被換掉。"
    zh-CN: "`5 if n > 5 else n` 会为每个元素选出一个值。只有 9 大于 5，所以只有它被替换。"

- key: two-loops
  kind: predict
  difficulty: 4
  idea: nesting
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
  explanation:
    en: The first `for` is the outer loop. `a` = 1 goes with 2 and 3, and then `a` = 10 does.
    zh-TW: 第一個 `for` 是外層迴圈：`a` 是 1 時先搭配 2 和 3，接著才輪到 10。
    zh-CN: 第一个 `for` 是外层循环：`a` 是 1 时先搭配 2 和 3，然后才轮到 10。

- key: flatten
  kind: write
  difficulty: 4
  idea: nesting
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
  explanation:
    en: "The `for` parts come in the same order as in nested loops: first each row, then each item of that row."
    zh-TW: 兩個 `for` 的順序和巢狀迴圈相同：先取出每個內層串列，再取出其中的每個元素。
    zh-CN: 两个 `for` 的顺序和嵌套循环相同：先取出每个内层列表，再取出其中的每个元素。

- key: transpose
  kind: write
  difficulty: 5
  idea: nesting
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
  explanation:
    en: The inner comprehension builds one column, from position `i` of every row. The outer one repeats that for each position.
    zh-TW: 內層的生成式從每個內層串列取出位置 `i` 的元素，組成一直行；外層再對每個位置重複這件事。
    zh-CN: 内层的推导式从每一行取出位置 `i` 的元素，组成一列；外层再对每个位置重复这个过程。
