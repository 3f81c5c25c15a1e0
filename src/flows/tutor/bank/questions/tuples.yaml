# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: index
  kind: predict
  difficulty: 1
  idea: reading
  code: |
    point = (3, 8, 5)
    print(point[1], len(point))
  output: 8 3
  wrong: 3 3
  hints:
    - en: A tuple is indexed like a list.
      zh-TW: 元組的索引用法和串列一樣。
      zh-CN: 元组的索引用法和列表一样。
    - en: Indexes start at 0, and `len` counts the items.
      zh-TW: 索引從 0 開始，`len` 會算出元素的個數。
      zh-CN: 索引从 0 开始，`len` 会算出元素的个数。
  explanation:
    en: Positions start at 0, so `point[1]` is the second item, 8. `len` counts all three items.
    zh-TW: 索引從 0 算起，所以 `point[1]` 是第二個元素 8。`len` 算出共有三個元素。
    zh-CN: 索引从 0 开始，所以 `point[1]` 是第二个元素 8。`len` 算出一共有三个元素。

- key: swap
  kind: write
  difficulty: 1
  idea: unpacking
  question:
    en: Write a function `flip(pair)` that takes a tuple of two items and returns a tuple of them in the other order.
    zh-TW: 請寫一個函式 `flip(pair)`，接收有兩個元素的元組，回傳前後對調的元組。
    zh-CN: 请写一个函数 `flip(pair)`，接收有两个元素的元组，返回前后对调的元组。
  cases:
    - call: flip((1, 2))
      expect: (2, 1)
    - call: flip(('a', 9))
      expect: (9, 'a')
    - call: flip((0, 0))
      expect: (0, 0)
  solution: |
    def flip(pair):
        first, second = pair
        return (second, first)
  wrong: |
    def flip(pair):
        return [pair[1], pair[0]]
  hints:
    - en: Get the two items by index, or unpack them into two variables.
      zh-TW: 用索引取出兩個元素，或是把它們解包到兩個變數。
      zh-CN: 用索引取出两个元素，或者把它们解包到两个变量。
    - en: A tuple is written with round brackets and a comma. Square brackets make a list.
      zh-TW: 元組用小括號和逗號來寫，用中括號就變成串列了。
      zh-CN: 元组用圆括号和逗号来写，用方括号就变成列表了。
  explanation:
    en: Unpacking gives each item a name, and a new tuple holds them in the other order. `(pair[1], pair[0])` works too.
    zh-TW: 先把兩個元素拆開、各取一個名稱，再依相反的順序組成新的元組。也可以寫成 `(pair[1], pair[0])`。
    zh-CN: 先解包，给两个元素各起一个名称，再按相反的顺序组成新的元组。也可以写成 `(pair[1], pair[0])`。

- key: last-item
  kind: predict
  difficulty: 1
  idea: reading
  code: |
    date = (2024, 5, 17)
    print(date[0], date[-1])
  output: 2024 17
  wrong: 2024 5
  hints:
    - en: The positions of a tuple work like those of a list.
      zh-TW: 元組的索引和串列的用法一樣。
      zh-CN: 元组的索引和列表的用法一样。
    - en: 0 is the first position, and a negative one counts from the end.
      zh-TW: 0 是第一個位置，負的索引則從最後面往前數。
      zh-CN: 0 是第一个位置，负索引则从末尾往前数。
  explanation:
    en: "`date[0]` is the first item and `date[-1]` is the last."
    zh-TW: "`date[0]` 是第一個元素，`date[-1]` 是最後一個。"
    zh-CN: "`date[0]` 是第一个元素，`date[-1]` 是最后一个。"

- key: unpack
  kind: predict
  difficulty: 1
  idea: unpacking
  code: |
    width, height = (3, 8)
    print(height - width)
  output: 5
  wrong: -5
  hints:
    - en: Each name on the left gets one item of the tuple.
      zh-TW: 左邊的每個名稱會各拿到元組的一個元素。
      zh-CN: 左边的每个名称会各得到元组的一个元素。
    - en: They are paired in order, so `width` is 3.
      zh-TW: 兩邊是依序配對的，所以 `width` 是 3。
      zh-CN: 两边是按顺序对应的，所以 `width` 是 3。
  explanation:
    en: "Unpacking pairs names and items in order: `width` is 3 and `height` is 8."
    zh-TW: 名稱和元素會依序配對：`width` 是 3，`height` 是 8。
    zh-CN: 解包时名称和元素按顺序对应：`width` 是 3，`height` 是 8。

- key: concatenate
  kind: predict
  difficulty: 2
  idea: building
  code: |
    a = (1, 2)
    b = a + (3, 4)
    print(b)
  output: (1, 2, 3, 4)
  wrong: (4, 6)
  hints:
    - en: "`+` does not add the items to each other."
      zh-TW: "`+` 不會把元素兩兩相加。"
      zh-CN: "`+` 不会把元素两两相加。"
    - en: It joins two tuples into a new one, which prints with round brackets.
      zh-TW: 它會把兩個元組接成一個新的元組，印出來會有小括號。
      zh-CN: 它会把两个元组接成一个新的元组，输出时带圆括号。
  explanation:
    en: "`+` joins two tuples end to end into a new one. It does not add their items."
    zh-TW: "`+` 會把兩個元組前後接起來，成為新的元組，而不是把元素相加。"
    zh-CN: "`+` 会把两个元组首尾相接，得到新的元组，而不是把元素相加。"

- key: one-item
  kind: fix
  difficulty: 2
  idea: building
  question:
    en: This function should return a tuple with `item` as its only item, but it returns the item itself.
    zh-TW: 這個函式應該回傳只包含 `item` 一個元素的元組，卻回傳了 `item` 本身。
    zh-CN: 这个函数应该返回只包含 `item` 一个元素的元组，却返回了 `item` 本身。
  code: |
    def wrap(item):
        return (item)
  cases:
    - call: wrap(5)
      expect: (5,)
    - call: wrap('hi')
      expect: ('hi',)
    - call: wrap(None)
      expect: (None,)
  solution: |
    def wrap(item):
        return (item,)
  wrong: |
    def wrap(item):
        return tuple(item)
  hints:
    - en: Brackets alone only group, as in `(2 + 3)`.
      zh-TW: 只有括號的話，作用就和 `(2 + 3)` 一樣，只是分組。
      zh-CN: 只有括号的话，作用就和 `(2 + 3)` 一样，只是分组。
    - en: "Compare the code with the example: which character makes a tuple?"
      zh-TW: 比較一下程式和範例：是哪個符號讓它成為元組？
      zh-CN: 比较一下代码和示例：是哪个符号让它成为元组？
  explanation:
    en: The comma makes a tuple, not the brackets. `(item)` is just `item` in brackets.
    zh-TW: 構成元組的是逗號，不是括號。`(item)` 只是加了括號的 `item`。
    zh-CN: 构成元组的是逗号，不是括号。`(item)` 只是加了括号的 `item`。

- key: min-max
  kind: write
  difficulty: 2
  idea: building
  question:
    en: Write a function `low_high(numbers)` that returns a tuple of the smallest and the largest number in a list, which is never empty.
    zh-TW: 請寫一個函式 `low_high(numbers)`，回傳由串列中的最小值和最大值組成的元組。串列不會是空的。
    zh-CN: 请写一个函数 `low_high(numbers)`，返回由列表中的最小值和最大值组成的元组。列表不会是空的。
  cases:
    - call: low_high([4, 1, 9])
      expect: (1, 9)
    - call: low_high([-2, -8, -5])
      expect: (-8, -2)
    - call: low_high([7])
      expect: (7, 7)
  solution: |
    def low_high(numbers):
        return min(numbers), max(numbers)
  wrong: |
    def low_high(numbers):
        return numbers[0], numbers[-1]
  hints:
    - en: Two built-in functions find the smallest and the largest.
      zh-TW: 有兩個內建函式可以找出最小值和最大值。
      zh-CN: 有两个内置函数可以找出最小值和最大值。
    - en: "`return a, b` returns a tuple."
      zh-TW: "`return a, b` 回傳的就是元組。"
      zh-CN: "`return a, b` 返回的就是元组。"
  explanation:
    en: "`min` and `max` find the two values, and the comma between them makes a tuple. This is how a function returns two things."
    zh-TW: "`min` 和 `max` 找出這兩個值，中間的逗號把它們組成元組。函式要回傳兩個值時，就是這樣寫。"
    zh-CN: "`min` 和 `max` 找出这两个值，中间的逗号把它们组成元组。函数要返回两个值时，就是这样写。"

- key: star
  kind: predict
  difficulty: 3
  idea: unpacking
  code: |
    first, *rest = (1, 2, 3)
    print(first, rest)
  output: 1 [2, 3]
  wrong: 1 (2, 3)
  hints:
    - en: The name with a star takes all the items that are left.
      zh-TW: 加上星號的變數會接收剩下的所有元素。
      zh-CN: 加上星号的变量会接收剩下的所有元素。
    - en: It always collects them in a list, whatever they came from.
      zh-TW: 不論來源是什麼，它一定會把這些元素放進串列。
      zh-CN: 不论来源是什么，它一定会把这些元素放进列表。
  explanation:
    en: "`first` takes one item, and `*rest` takes all that are left. A starred name always gets a list, even from a tuple."
    zh-TW: "`first` 拿走一個元素，`*rest` 收下其餘全部。即使來源是元組，加星號的名稱得到的也一定是串列。"
    zh-CN: "`first` 取走一个元素，`*rest` 收下其余全部。即使来源是元组，带星号的名称得到的也一定是列表。"

- key: immutable
  kind: fix
  difficulty: 3
  idea: immutable
  question:
    en: This function should return the point `(x, y)` moved right by `distance`, as a tuple, but it raises a `TypeError`.
    zh-TW: 這個函式應該把點 `(x, y)` 向右移動 `distance` 後，以元組回傳，卻引發了 `TypeError`。
    zh-CN: 这个函数应该把点 `(x, y)` 向右移动 `distance` 后，以元组返回，却引发了 `TypeError`。
  code: |
    def move_right(point, distance):
        point[0] += distance
        return point
  cases:
    - call: move_right((1, 2), 3)
      expect: (4, 2)
    - call: move_right((0, -5), 10)
      expect: (10, -5)
    - call: move_right((7, 7), 0)
      expect: (7, 7)
  solution: |
    def move_right(point, distance):
        x, y = point
        return (x + distance, y)
  wrong: |
    def move_right(point, distance):
        point = list(point)
        point[0] += distance
        return point
  hints:
    - en: A tuple cannot be changed once it is made.
      zh-TW: 元組建立之後就不能修改。
      zh-CN: 元组创建之后就不能修改。
    - en: Take out `x` and `y`, and return a new tuple.
      zh-TW: 取出 `x` 和 `y`，再回傳一個新的元組。
      zh-CN: 取出 `x` 和 `y`，再返回一个新的元组。
  explanation:
    en: The items of a tuple cannot be replaced. Unpack it, and return a new tuple with the new `x`.
    zh-TW: 元組的元素不能替換。先把它拆開，再用新的 `x` 組成新的元組回傳。
    zh-CN: 元组的元素不能替换。先解包，再用新的 `x` 组成新的元组返回。

- key: bill
  kind: write
  difficulty: 3
  idea: records
  question:
    en: Write a function `bill(items)` that returns the total cost of a list of `(name, price, quantity)` tuples. An empty list costs 0.
    zh-TW: 請寫一個函式 `bill(items)`，接收由 `(名稱, 單價, 數量)` 元組組成的串列，回傳總金額。空串列回傳 0。
    zh-CN: 请写一个函数 `bill(items)`，接收由 `(名称, 单价, 数量)` 元组组成的列表，返回总金额。空列表返回 0。
  cases:
    - call: bill([('tea', 30, 2), ('bun', 15, 1)])
      expect: 75
    - call: bill([('pen', 12, 5)])
      expect: 60
    - call: bill([])
      expect: 0
  solution: |
    def bill(items):
        total = 0
        for name, price, quantity in items:
            total += price * quantity
        return total
  wrong: |
    def bill(items):
        return sum(item[1] for item in items)
  hints:
    - en: Loop over the list and keep a running total.
      zh-TW: 用迴圈走訪串列，一邊累加金額。
      zh-CN: 用循环遍历列表，一边累加金额。
    - en: "A `for` loop can unpack each tuple: `for a, b, c in items:`."
      zh-TW: "`for` 迴圈可以直接解包每個元組：`for a, b, c in items:`。"
      zh-CN: "`for` 循环可以直接解包每个元组：`for a, b, c in items:`。"
  explanation:
    en: "`for name, price, quantity in items` unpacks each tuple in turn. Each price times its quantity is added to the total."
    zh-TW: "`for name, price, quantity in items` 會依序拆開每個元組，再把單價乘以數量累加起來。"
    zh-CN: "`for name, price, quantity in items` 会依次解包每个元组，再把单价乘以数量累加起来。"

- key: which-fails
  kind: choice
  difficulty: 3
  idea: immutable
  question:
    en: "`t` is the tuple `(1, 2, 3)`. Which line raises a `TypeError`?"
    zh-TW: "`t` 是元組 `(1, 2, 3)`。哪一行會引發 `TypeError`？"
    zh-CN: "`t` 是元组 `(1, 2, 3)`。哪一行会引发 `TypeError`？"
  choices: ["`t = (4, 5)`", "`t = t + (4,)`", "`t[0] = 4`", "`x = t[1:]`"]
  answer: C
  hints:
    - en: Giving a name a new tuple is not the same as changing the old one.
      zh-TW: 讓名稱改指向新的元組，和修改原本的元組是兩回事。
      zh-CN: 让名称改为指向新的元组，和修改原来的元组是两回事。
    - en: Three of the lines make a new tuple. One tries to change an item.
      zh-TW: 其中三行會建立新的元組，只有一行想修改元素。
      zh-CN: 其中三行会创建新的元组，只有一行想修改元素。
  explanation:
    en: An item of a tuple cannot be replaced. The other lines make new tuples and leave the old one as it is.
    zh-TW: 元組的元素不能替換。其他幾行都是建立新的元組，沒有動到原本的。
    zh-CN: 元组的元素不能替换。其他几行都是创建新的元组，没有改动原来的。

- key: loop-over-pairs
  kind: predict
  difficulty: 3
  idea: records
  code: |
    total = 0
    for name, age in [('Al', 9), ('Bo', 20), ('Cy', 30)]:
        if name != 'Bo':
            total += age
    print(total)
  output: 39
  wrong: 59
  hints:
    - en: Each pass unpacks one tuple into `name` and `age`.
      zh-TW: 每一輪都會把一個元組拆成 `name` 和 `age`。
      zh-CN: 每一轮都会把一个元组解包成 `name` 和 `age`。
    - en: Add up the ages of everyone but Bo.
      zh-TW: 把 Bo 以外每個人的年齡加起來。
      zh-CN: 把 Bo 以外每个人的年龄加起来。
  explanation:
    en: The loop unpacks each pair. The test leaves out Bo, so the total is 9 + 30.
    zh-TW: 迴圈會逐一拆開每個元組。條件排除了 Bo，所以總和是 9 + 30。
    zh-CN: 循环会逐个解包每个元组。条件排除了 Bo，所以总和是 9 + 30。

- key: list-inside
  kind: predict
  difficulty: 4
  idea: immutable
  code: |
    box = (1, [2])
    box[1].append(3)
    print(box)
  output: (1, [2, 3])
  wrong: (1, [2])
  hints:
    - en: A tuple always holds the same objects. Can one of those objects change?
      zh-TW: 元組裡放的永遠是同樣的物件。但這些物件本身能不能改變？
      zh-CN: 元组里放的永远是同样的对象。但这些对象本身能不能改变？
    - en: "`box[1]` is an ordinary list, and `append` changes that list, not the tuple."
      zh-TW: "`box[1]` 是普通的串列，`append` 改的是這個串列，不是元組。"
      zh-CN: "`box[1]` 是普通的列表，`append` 改的是这个列表，不是元组。"
  explanation:
    en: The tuple still holds the same list, so the tuple has not changed. The list itself is free to grow.
    zh-TW: 元組裡放的仍是同一個串列，所以元組並沒有被改動；而串列本身是可以變長的。
    zh-CN: 元组里放的仍是同一个列表，所以元组并没有被改动；而列表本身是可以变长的。

- key: ranking
  kind: write
  difficulty: 5
  idea: records
  question:
    en: Write a function `ranking(results)` that takes a list of `(name, score)` tuples and returns a list of the names, highest score first. Equal scores go in alphabetical order.
    zh-TW: 請寫一個函式 `ranking(results)`，接收由 `(名字, 分數)` 元組組成的串列，回傳名字的串列，分數高的在前；同分時依字母順序排列。
    zh-CN: 请写一个函数 `ranking(results)`，接收由 `(名字, 分数)` 元组组成的列表，返回名字的列表，分数高的在前；同分时按字母顺序排列。
  cases:
    - call: ranking([('Bo', 70), ('Al', 90)])
      expect: ['Al', 'Bo']
    - call: ranking([('Cy', 80), ('Al', 80), ('Di', 95), ('Bo', 80)])
      expect: ['Di', 'Al', 'Bo', 'Cy']
    - call: ranking([])
      expect: []
  solution: |
    def ranking(results):
        pairs = []
        for name, score in results:
            pairs.append((-score, name))
        names = []
        for score, name in sorted(pairs):
            names.append(name)
        return names
  wrong: |
    def ranking(results):
        ordered = sorted(((score, name) for name, score in results), reverse=True)
        return [name for _, name in ordered]
  hints:
    - en: Tuples sort by their first item, and by the second where the first is equal.
      zh-TW: 元組排序時先比第一個元素，相同時再比第二個。
      zh-CN: 元组排序时先比第一个元素，相同时再比第二个。
    - en: With a minus sign, the highest score sorts first while the names stay in order.
      zh-TW: 把分數加上負號，高分就會排在前面，名字的順序也不受影響。
      zh-CN: 把分数加上负号，高分就会排在前面，名字的顺序也不受影响。
  explanation:
    en: Tuples sort by their first item, and by the second if the first are equal. Negating the score puts high scores first, while names stay in alphabetical order.
    zh-TW: 元組排序時先比第一個元素，相同才比第二個。把分數變成負數，高分就會排在前面，名字則仍依字母順序。
    zh-CN: 元组排序时先比第一个元素，相同再比第二个。把分数取负，高分就会排在前面，名字则仍按字母顺序。
