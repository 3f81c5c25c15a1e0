# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: index
  kind: predict
  difficulty: 1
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

- key: swap
  kind: write
  difficulty: 1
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

- key: concatenate
  kind: predict
  difficulty: 2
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

- key: one-item
  kind: fix
  difficulty: 2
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

- key: min-max
  kind: write
  difficulty: 2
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

- key: star
  kind: predict
  difficulty: 3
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

- key: immutable
  kind: fix
  difficulty: 3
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

- key: bill
  kind: write
  difficulty: 3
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

- key: list-inside
  kind: predict
  difficulty: 4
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

- key: ranking
  kind: write
  difficulty: 5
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
        ordered = sorted((-score, name) for name, score in results)
        return [name for _, name in ordered]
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
