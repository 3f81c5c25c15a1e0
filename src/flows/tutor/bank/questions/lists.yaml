# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: index
  kind: predict
  difficulty: 1
  idea: indexing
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
  explanation:
    en: Positions start at 0, so `scores[1]` is the second item, 85. `scores[-1]` is the last one, 60.
    zh-TW: 索引從 0 算起，所以 `scores[1]` 是第二個元素 85；`scores[-1]` 是最後一個元素 60。
    zh-CN: 索引从 0 开始，所以 `scores[1]` 是第二个元素 85；`scores[-1]` 是最后一个元素 60。

- key: ends
  kind: write
  difficulty: 1
  idea: indexing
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
  explanation:
    en: "`items[0]` is the first item and `items[-1]` the last, however long the list is. Square brackets around the two make a new list."
    zh-TW: 不論串列多長，`items[0]` 都是第一個元素，`items[-1]` 都是最後一個。用中括號把兩者包起來，就是新的串列。
    zh-CN: 不管列表多长，`items[0]` 都是第一个元素，`items[-1]` 都是最后一个。用方括号把两者括起来，就是新的列表。

- key: past-the-end
  kind: choice
  difficulty: 1
  idea: indexing
  question:
    en: "`pets` is `['cat', 'dog', 'fish']`. Which of these raises an `IndexError`, because there is no such position?"
    zh-TW: "`pets` 是 `['cat', 'dog', 'fish']`。下列哪一個會因為位置不存在而引發 `IndexError`？"
    zh-CN: "`pets` 是 `['cat', 'dog', 'fish']`。下面哪一个会因为位置不存在而引发 `IndexError`？"
  choices: ["`pets[0]`", "`pets[2]`", "`pets[-1]`", "`pets[3]`"]
  answer: D
  hints:
    - en: Write each item's position under it.
      zh-TW: 把每個元素的位置寫出來看看。
      zh-CN: 把每个元素的位置写出来看看。
    - en: The first position is 0, so the last is one less than the length.
      zh-TW: 第一個位置是 0，所以最後一個位置比長度少 1。
      zh-CN: 第一个位置是 0，所以最后一个位置比长度少 1。
  explanation:
    en: Three items have the positions 0, 1 and 2, so 3 is past the end. -1 means the last item.
    zh-TW: 三個元素的位置是 0、1、2，所以 3 超出範圍。-1 則代表最後一個元素。
    zh-CN: 三个元素的位置是 0、1、2，所以 3 超出了范围。-1 则表示最后一个元素。

- key: slice
  kind: predict
  difficulty: 2
  idea: slicing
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
  explanation:
    en: The slice takes the positions 1 and 2 and stops before 3. Its result is a list.
    zh-TW: 切片取出位置 1 和 2，不包含位置 3，結果仍然是串列。
    zh-CN: 切片取出位置 1 和 2，不包含位置 3，结果仍然是列表。

- key: append-returns-none
  kind: fix
  difficulty: 2
  idea: changing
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
  explanation:
    en: "`append` changes the list itself and returns `None`. Assigning that result replaced the list with `None`."
    zh-TW: "`append` 會直接修改串列，回傳值是 `None`。把回傳值存回 `items`，串列就被 `None` 取代了。"
    zh-CN: "`append` 会直接修改列表，返回值是 `None`。把返回值赋给 `items`，列表就被 `None` 替换了。"

- key: without-ends
  kind: write
  difficulty: 2
  idea: slicing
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
  explanation:
    en: "`items[1:-1]` starts at the second item and stops before the last. If nothing lies between them, a slice is simply empty."
    zh-TW: "`items[1:-1]` 從第二個元素開始，取到最後一個之前。中間沒有元素時，切片就是空串列，不會出錯。"
    zh-CN: "`items[1:-1]` 从第二个元素开始，取到最后一个之前。中间没有元素时，切片就是空列表，不会报错。"

- key: append-remove
  kind: predict
  difficulty: 2
  idea: changing
  code: |
    numbers = [4, 7]
    numbers.append(1)
    numbers.remove(4)
    print(numbers)
  output: [7, 1]
  wrong: [1, 7]
  hints:
    - en: Write down the list after each line.
      zh-TW: 每執行一行，就把串列的內容記下來。
      zh-CN: 每运行一行，就把列表的内容记下来。
    - en: "`append` adds at the end. `remove` takes out the value that it is given."
      zh-TW: "`append` 會加在最後面，`remove` 會移除指定的值。"
      zh-CN: "`append` 会加在末尾，`remove` 会删除指定的值。"
  explanation:
    en: "`append(1)` makes `[4, 7, 1]`, and `remove(4)` takes out the value 4. Both change the list itself."
    zh-TW: "`append(1)` 之後是 `[4, 7, 1]`，`remove(4)` 再移除 4 這個值。兩者都會直接修改串列。"
    zh-CN: "`append(1)` 之后是 `[4, 7, 1]`，`remove(4)` 再删除 4 这个值。两者都会直接修改列表。"

- key: alias
  kind: predict
  difficulty: 3
  idea: sharing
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
  explanation:
    en: "`a` and `b` are two names for one list, so a change through `b` shows in `a`. For a separate list, write `b = a.copy()`."
    zh-TW: "`a` 和 `b` 是同一個串列的兩個名稱，所以透過 `b` 修改，`a` 也看得到。想要獨立的串列，要寫 `b = a.copy()`。"
    zh-CN: "`a` 和 `b` 是同一个列表的两个名称，所以通过 `b` 修改，`a` 也会变。想要独立的列表，要写 `b = a.copy()`。"

- key: top-three
  kind: write
  difficulty: 3
  idea: sorting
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
  explanation:
    en: "`reverse=True` puts the highest first, and `[:3]` keeps at most three. A slice past the end is no error."
    zh-TW: "`reverse=True` 會由大到小排序，`[:3]` 最多取三個。切片超出範圍也不會出錯。"
    zh-CN: "`reverse=True` 会从大到小排序，`[:3]` 最多取三个。切片超出范围也不会报错。"

- key: own-copy
  kind: predict
  difficulty: 3
  idea: sharing
  code: |
    a = [1, 2]
    b = a.copy()
    b.append(3)
    print(len(a), len(b))
  output: 2 3
  wrong: 3 3
  hints:
    - en: How many lists are there after the second line?
      zh-TW: 執行完第二行後，總共有幾個串列？
      zh-CN: 运行完第二行后，一共有几个列表？
    - en: "`copy()` makes a separate list, and only that one grows."
      zh-TW: "`copy()` 會建立獨立的串列，變長的只有它。"
      zh-CN: "`copy()` 会创建独立的列表，变长的只有它。"
  explanation:
    en: "`b` is a new list with the same items, so appending to it leaves `a` with two."
    zh-TW: "`b` 是內容相同的新串列，所以在它後面加入元素，`a` 仍然只有兩個。"
    zh-CN: "`b` 是内容相同的新列表，所以往它后面添加元素，`a` 仍然只有两个。"

- key: first-in-order
  kind: write
  difficulty: 3
  idea: sorting
  question:
    en: Write a program that reads one line of words in small letters, with spaces between them. It prints the word that comes first in alphabetical order.
    zh-TW: 請寫一段程式，讀入一行以空格分隔的小寫英文單字，印出依字母順序排在最前面的那一個。
    zh-CN: 请写一段代码，读入一行用空格分隔的小写英文单词，输出按字母顺序排在最前面的那一个。
  cases:
    - { input: pear fig plum, prints: fig }
    - { input: cat bee ant, prints: ant }
    - { input: tea, prints: tea }
  solution: |
    words = input().split()
    print(sorted(words)[0])
  wrong: |
    words = input().split()
    sorted(words)
    print(words[0])
  hints:
    - en: "`input().split()` gives a list of the words."
      zh-TW: "`input().split()` 會得到由這些單字組成的串列。"
      zh-CN: "`input().split()` 会得到由这些单词组成的列表。"
    - en: "`sorted` returns a new list in alphabetical order. Take its first item."
      zh-TW: "`sorted` 會回傳依字母排序的新串列，取它的第一個元素就可以了。"
      zh-CN: "`sorted` 会返回按字母排序的新列表，取它的第一个元素就行。"
  explanation:
    en: "`split()` turns the line into a list, `sorted` orders it, and `[0]` takes the first word. `min(words)` works too."
    zh-TW: "`split()` 把整行切成串列，`sorted` 負責排序，`[0]` 取出第一個單字。也可以用 `min(words)`。"
    zh-CN: "`split()` 把整行切成列表，`sorted` 负责排序，`[0]` 取出第一个单词。也可以用 `min(words)`。"

- key: remove-while-looping
  kind: fix
  difficulty: 4
  idea: changing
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
  explanation:
    en: Removing an item moves the later ones forward, so the loop skips the next one. Collecting the items to keep in a new list avoids that.
    zh-TW: 移除元素後，後面的元素會往前遞補，迴圈就跳過了下一個。改把要保留的元素放進新串列，就不會有這個問題。
    zh-CN: 删除元素后，后面的元素会往前移，循环就跳过了下一个。改成把要保留的元素放进新列表，就没有这个问题。

- key: rotate
  kind: write
  difficulty: 4
  idea: slicing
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
  explanation:
    en: Moving every item once restores the list, so only `steps % len(items)` moves count. Cut the list there, and swap the two parts.
    zh-TW: 每個元素都移動一次，串列就會回到原狀，所以只需要移動 `steps % len(items)` 次。在那個位置切開，再把兩段對調。
    zh-CN: 每个元素都移动一次，列表就会恢复原样，所以只需移动 `steps % len(items)` 次。在那个位置切开，再把两段对调。

- key: shared-rows
  kind: predict
  difficulty: 5
  idea: sharing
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
  explanation:
    en: "`* 2` puts the same inner list in twice and does not copy it. A change to one row therefore shows in both."
    zh-TW: "`* 2` 是把同一個內層串列放了兩次，並沒有複製它，所以改了一列，兩列都會變。"
    zh-CN: "`* 2` 是把同一个内层列表放了两次，并没有复制它，所以改了一行，两行都会变。"
