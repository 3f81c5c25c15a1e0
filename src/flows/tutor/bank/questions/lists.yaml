# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: index
  kind: predict
  difficulty: 1
  code: |
    scores = [70, 85, 90, 60]
    print(scores[1], scores[-1])
  output: 85 60
  wrong: 70 60
  hints:
    - en: Positions in a list are counted from 0.
      zh-TW: 串列的索引從 0 開始算。
      zh-CN: 列表的索引从 0 开始。
    - en: A negative index counts from the end. `print` puts one space between two values.
      zh-TW: 負的索引從尾端往回數。`print` 會在兩個值之間放一個空格。
      zh-CN: 负数索引从末尾往回数。`print` 会在两个值之间加一个空格。

- key: ends
  kind: write
  difficulty: 1
  question:
    en: Write a function `ends(items)` that returns a list of the first and the last item. `items` is never empty; a single item is both first and last.
    zh-TW: 請寫一個函式 `ends(items)`，回傳由第一個和最後一個元素組成的串列。`items` 不會是空的；只有一個元素時，它既是第一個也是最後一個。
    zh-CN: 请写一个函数 `ends(items)`，返回由第一个和最后一个元素组成的列表。`items` 不会为空；只有一个元素时，它既是第一个也是最后一个。
  cases:
    - call: ends([4, 5, 6])
      expect: [4, 6]
    - call: ends(['a', 'b', 'c', 'd'])
      expect: ['a', 'd']
    - call: ends([7])
      expect: [7, 7]
  solution: |
    def ends(items):
        return [items[0], items[-1]]
  wrong: |
    def ends(items):
        return [items[0], items[2]]
  hints:
    - en: Start with `def ends(items):` and, on an indented line, `return` a new list in square brackets.
      zh-TW: 先寫 `def ends(items):`，下一行縮排後，用 `return` 回傳一個以中括號建立的新串列。
      zh-CN: 先写 `def ends(items):`，下一行缩进后，用 `return` 返回一个用方括号创建的新列表。
    - en: Index -1 is the last item, however long the list is.
      zh-TW: 不論串列多長，索引 -1 都是最後一個元素。
      zh-CN: 不管列表多长，索引 -1 都是最后一个元素。

- key: slice
  kind: predict
  difficulty: 2
  code: |
    numbers = [10, 20, 30, 40, 50]
    print(numbers[1:3])
  output: [20, 30]
  wrong: [20, 30, 40]
  hints:
    - en: A slice is a new list, so it prints with square brackets.
      zh-TW: 切片是一個新的串列，所以印出來會有中括號。
      zh-CN: 切片是一个新列表，所以输出时带方括号。
    - en: It starts at the first index and stops just before the second.
      zh-TW: 切片從第一個索引開始，在第二個索引之前停下。
      zh-CN: 切片从第一个索引开始，在第二个索引之前停止。

- key: append-returns-none
  kind: fix
  difficulty: 2
  question:
    en: This function should add `item` to the end of `items` and return the list, but it returns `None`.
    zh-TW: 這個函式應該把 `item` 加到 `items` 的尾端並回傳串列，卻回傳了 `None`。
    zh-CN: 这个函数应该把 `item` 添加到 `items` 的末尾并返回列表，却返回了 `None`。
  code: |
    def add_item(items, item):
        items = items.append(item)
        return items
  cases:
    - call: add_item([1, 2], 3)
      expect: [1, 2, 3]
    - call: add_item([], 'tea')
      expect: ['tea']
    - call: add_item([5], 5)
      expect: [5, 5]
  solution: |
    def add_item(items, item):
        items.append(item)
        return items
  wrong: |
    def add_item(items, item):
        return items.append(item)
  hints:
    - en: What does `append` itself return?
      zh-TW: 想想看，`append` 本身會回傳什麼？
      zh-CN: 想一想，`append` 本身会返回什么？
    - en: It changes the list in place and returns `None`, so its result should not be stored.
      zh-TW: 它會直接修改串列並回傳 `None`，所以不該把它的結果存起來。
      zh-CN: 它会直接修改列表并返回 `None`，所以不应该保存它的结果。

- key: without-ends
  kind: write
  difficulty: 2
  question:
    en: Write a function `middle(items)` that returns a list without the first and the last item. With fewer than three items, it returns `[]`.
    zh-TW: 請寫一個函式 `middle(items)`，回傳去掉第一個和最後一個元素後的串列。元素少於三個時回傳 `[]`。
    zh-CN: 请写一个函数 `middle(items)`，返回去掉第一个和最后一个元素后的列表。元素少于三个时返回 `[]`。
  cases:
    - call: middle([1, 2, 3, 4])
      expect: [2, 3]
    - call: middle([9, 8, 7, 6, 5])
      expect: [8, 7, 6]
    - call: middle([1, 2])
      expect: []
    - call: middle([])
      expect: []
  solution: |
    def middle(items):
        return items[1:-1]
  wrong: |
    def middle(items):
        return items[1:3]
  hints:
    - en: A slice, `items[start:stop]`, takes part of a list and never fails on a short one.
      zh-TW: 切片 `items[start:stop]` 可以取出串列的一部分，串列太短也不會出錯。
      zh-CN: 切片 `items[start:stop]` 可以取出列表的一部分，列表太短也不会报错。
    - en: The item at `stop` is left out, and `stop` may be negative.
      zh-TW: 位於 `stop` 的元素不會被取出，而且 `stop` 可以是負數。
      zh-CN: 位于 `stop` 的元素不会被取出，而且 `stop` 可以是负数。

- key: alias
  kind: predict
  difficulty: 3
  code: |
    a = [1, 2]
    b = a
    b.append(3)
    print(a)
  output: [1, 2, 3]
  wrong: [1, 2]
  hints:
    - en: How many lists does this program create?
      zh-TW: 這段程式一共建立了幾個串列？
      zh-CN: 这段代码一共创建了几个列表？
    - en: "`b = a` makes no copy: it gives the same list a second name."
      zh-TW: "`b = a` 不會複製，只是幫同一個串列多取一個名字。"
      zh-CN: "`b = a` 不会复制，只是给同一个列表多起了一个名字。"

- key: top-three
  kind: write
  difficulty: 3
  question:
    en: Write a function `top_three(scores)` that returns a list of the three highest scores, highest first. Keep equal scores. With fewer than three, return them all, highest first.
    zh-TW: 請寫一個函式 `top_three(scores)`，回傳最高的三個分數所組成的串列，由高到低排列，同分的也要保留。不足三個時，全部由高到低回傳。
    zh-CN: 请写一个函数 `top_three(scores)`，返回最高的三个分数组成的列表，从高到低排列，相同的分数也要保留。不足三个时，全部从高到低返回。
  cases:
    - call: top_three([50, 90, 70, 80])
      expect: [90, 80, 70]
    - call: top_three([5, 9, 9, 1, 2])
      expect: [9, 9, 5]
    - call: top_three([1, 2])
      expect: [2, 1]
    - call: top_three([])
      expect: []
  solution: |
    def top_three(scores):
        return sorted(scores, reverse=True)[:3]
  wrong: |
    def top_three(scores):
        return sorted(scores)[-3:]
  hints:
    - en: Sort first, then take the part that you need.
      zh-TW: 先排序，再取出需要的部分。
      zh-CN: 先排序，再取出需要的部分。
    - en: With `reverse=True`, `sorted` puts the highest first. A slice takes the first few.
      zh-TW: 加上 `reverse=True`，`sorted` 就會由大到小排。再用切片取前幾個。
      zh-CN: 加上 `reverse=True`，`sorted` 就会从大到小排。再用切片取前几个。

- key: remove-while-looping
  kind: fix
  difficulty: 4
  question:
    en: This function should return the numbers without any zeros, in their order, but some zeros stay.
    zh-TW: 這個函式應該依原本的順序，回傳去掉所有 0 的串列，但有些 0 沒被去掉。
    zh-CN: 这个函数应该按原来的顺序，返回去掉所有 0 的列表，但有些 0 没被去掉。
  code: |
    def drop_zeros(numbers):
        for n in numbers:
            if n == 0:
                numbers.remove(n)
        return numbers
  cases:
    - call: drop_zeros([1, 0, 0, 2])
      expect: [1, 2]
    - call: drop_zeros([0, 0, 0])
      expect: []
    - call: drop_zeros([3, -1, 0, 3])
      expect: [3, -1, 3]
  solution: |
    def drop_zeros(numbers):
        kept = []
        for n in numbers:
            if n != 0:
                kept.append(n)
        return kept
  wrong: |
    def drop_zeros(numbers):
        return [n for n in numbers if n > 0]
  hints:
    - en: When an item is removed, the later ones move left. Which one does the loop see next?
      zh-TW: 移除一個元素後，後面的元素會往前移。迴圈接下來會看到哪一個？
      zh-CN: 删除一个元素后，后面的元素会往前移。循环接下来会看到哪一个？
    - en: Leave the list alone while you loop over it, and collect what you keep in a new one.
      zh-TW: 走訪串列時不要修改它，把要留下的元素放進新的串列。
      zh-CN: 遍历列表时不要修改它，把要保留的元素放进新列表。

- key: rotate
  kind: write
  difficulty: 4
  question:
    en: Write a function `rotate(items, steps)` that returns the list after moving its first item to the end `steps` times. `items` is never empty. `steps` is 0 or more, and may exceed the length.
    zh-TW: 請寫一個函式 `rotate(items, steps)`，把第一個元素移到尾端，重複 `steps` 次後回傳串列。`items` 不會是空的；`steps` 大於等於 0，而且可能超過串列長度。
    zh-CN: 请写一个函数 `rotate(items, steps)`，把第一个元素移到末尾，重复 `steps` 次后返回列表。`items` 不会为空；`steps` 大于等于 0，而且可能超过列表长度。
  cases:
    - call: rotate([1, 2, 3, 4], 1)
      expect: [2, 3, 4, 1]
    - call: rotate(['a', 'b', 'c'], 2)
      expect: ['c', 'a', 'b']
    - call: rotate([1, 2], 0)
      expect: [1, 2]
    - call: rotate([1, 2, 3], 7)
      expect: [2, 3, 1]
  solution: |
    def rotate(items, steps):
        cut = steps % len(items)
        return items[cut:] + items[:cut]
  wrong: |
    def rotate(items, steps):
        return items[steps:] + items[:steps]
  hints:
    - en: Cut the list in two and join the halves the other way round.
      zh-TW: 把串列切成兩段，再前後對調接起來。
      zh-CN: 把列表切成两段，再前后对调拼起来。
    - en: After `len(items)` steps the list is as it began, so only the remainder (`%`) matters.
      zh-TW: 移動 `len(items)` 次後串列會回到原狀，所以只需要看餘數（`%`）。
      zh-CN: 移动 `len(items)` 次后列表会恢复原样，所以只需要看余数（`%`）。

- key: shared-rows
  kind: predict
  difficulty: 5
  code: |
    grid = [[0, 0]] * 2
    grid[0][1] = 5
    print(grid)
  output: [[0, 5], [0, 5]]
  wrong: [[0, 5], [0, 0]]
  hints:
    - en: Does `* 2` copy the inner list?
      zh-TW: "`* 2` 會複製裡面的串列嗎？"
      zh-CN: "`* 2` 会复制里面的列表吗？"
    - en: "`grid[0]` and `grid[1]` are the same list."
      zh-TW: "`grid[0]` 和 `grid[1]` 是同一個串列。"
      zh-CN: "`grid[0]` 和 `grid[1]` 是同一个列表。"
