# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: look-up
  kind: predict
  difficulty: 1
  idea: keys-and-values
  code: |
    stock = {'apple': 3, 'pear': 5}
    stock['apple'] = 4
    print(stock['apple'], len(stock))
  output: 4 2
  wrong: 4 3
  hints:
    - en: A key appears only once in a dictionary.
      zh-TW: 同一個鍵在字典裡只會出現一次。
      zh-CN: 同一个键在字典里只会出现一次。
    - en: Assigning to a key that exists replaces its value. `len` counts the keys.
      zh-TW: 對已經存在的鍵賦值，會取代原本的值。`len` 算的是鍵的個數。
      zh-CN: 对已经存在的键赋值，会替换原来的值。`len` 算的是键的个数。
  explanation:
    en: "`'apple'` is already a key, so assigning to it replaces its value. There are still two keys."
    zh-TW: "`'apple'` 這個鍵已經存在，所以只會換掉它的值，鍵仍然是兩個。"
    zh-CN: "`'apple'` 这个键已经存在，所以赋值只会替换它的值，键仍然是两个。"

- key: make
  kind: write
  difficulty: 1
  idea: keys-and-values
  question:
    en: Write a function `student(name, age)` that returns a dictionary with the keys `'name'` and `'age'`.
    zh-TW: 請寫一個函式 `student(name, age)`，回傳一個包含 `'name'` 和 `'age'` 兩個鍵的字典。
    zh-CN: 请写一个函数 `student(name, age)`，返回一个包含 `'name'` 和 `'age'` 两个键的字典。
  cases:
    - call: student('Mei', 19)
      expect: {'name': 'Mei', 'age': 19}
    - call: student('Sam', 42)
      expect: {'name': 'Sam', 'age': 42}
  solution: |
    def student(name, age):
        return {'name': name, 'age': age}
  wrong: |
    def student(name, age):
        return {name: age}
  hints:
    - en: "A dictionary is written as `{key: value, key: value}`."
      zh-TW: "字典的寫法是 `{鍵: 值, 鍵: 值}`。"
      zh-CN: "字典的写法是 `{键: 值, 键: 值}`。"
    - en: The keys are fixed strings, in quotes. The values are the parameters, without quotes.
      zh-TW: 鍵是固定的字串，要加引號；值來自參數，不加引號。
      zh-CN: 键是固定的字符串，要加引号；值来自参数，不加引号。
  explanation:
    en: The keys are fixed text, so they have quotes. The values come from the parameters, so they have none.
    zh-TW: 鍵是固定的文字，所以要加引號；值來自參數，所以不加。
    zh-CN: 键是固定的文本，所以要加引号；值来自参数，所以不加。

- key: get
  kind: predict
  difficulty: 2
  idea: missing-keys
  code: |
    ages = {'Al': 30}
    print(ages.get('Al', 0), ages.get('Bo', 0), ages.get('Cy'))
  output: 30 0 None
  wrong: 30 0 0
  hints:
    - en: "`get` uses its second argument only if the key is missing."
      zh-TW: 只有在找不到鍵的時候，`get` 才會用到第二個引數。
      zh-CN: 只有在找不到键的时候，`get` 才会用到第二个参数。
    - en: With no second argument, a missing key gives Python's value for "nothing".
      zh-TW: 沒有第二個引數又找不到鍵時，會得到 Python 用來表示「沒有值」的那個值。
      zh-CN: 没有第二个参数又找不到键时，会得到 Python 用来表示“没有值”的那个值。
  explanation:
    en: "`'Al'` is there, so its value is used. `'Bo'` is missing and gives the default, 0. `'Cy'` is missing and has no default, which gives `None`."
    zh-TW: "`'Al'` 存在，所以得到它的值。`'Bo'` 不存在，得到預設值 0。`'Cy'` 不存在又沒有預設值，所以是 `None`。"
    zh-CN: "`'Al'` 存在，所以得到它的值。`'Bo'` 不存在，得到默认值 0。`'Cy'` 不存在又没有默认值，所以是 `None`。"

- key: in-keys
  kind: predict
  difficulty: 2
  idea: missing-keys
  code: |
    colours = {'sky': 'blue'}
    print('sky' in colours, 'blue' in colours)
  output: True False
  wrong: True True
  hints:
    - en: One of these words is a key, and the other is a value.
      zh-TW: 這兩個字串，一個是鍵，一個是值。
      zh-CN: 这两个字符串，一个是键，一个是值。
    - en: On a dictionary, `in` looks only at the keys.
      zh-TW: 對字典使用 `in`，只會檢查鍵。
      zh-CN: 对字典使用 `in`，只会检查键。
  explanation:
    en: "`in` looks only at the keys. To look for a value, write `'blue' in colours.values()`."
    zh-TW: "`in` 只會檢查鍵。想找值的話，要寫 `'blue' in colours.values()`。"
    zh-CN: "`in` 只会检查键。想找值的话，要写 `'blue' in colours.values()`。"

- key: missing-key
  kind: fix
  difficulty: 2
  idea: counting
  question:
    en: This function should return how often each word occurs, as a dictionary, but it raises a `KeyError`.
    zh-TW: 這個函式應該用字典回傳每個單字出現的次數，卻引發了 `KeyError`。
    zh-CN: 这个函数应该用字典返回每个单词出现的次数，却引发了 `KeyError`。
  code: |
    def count_words(words):
        counts = {}
        for word in words:
            counts[word] += 1
        return counts
  cases:
    - call: count_words(['a', 'b', 'a'])
      expect: {'a': 2, 'b': 1}
    - call: count_words(['go', 'go', 'go'])
      expect: {'go': 3}
    - call: count_words([])
      expect: {}
  solution: |
    def count_words(words):
        counts = {}
        for word in words:
            counts[word] = counts.get(word, 0) + 1
        return counts
  wrong: |
    def count_words(words):
        counts = {}
        for word in words:
            counts[word] = 1
        return counts
  hints:
    - en: "`+=` reads the old value first. What is it when a word is new?"
      zh-TW: "`+=` 會先讀取舊的值。單字第一次出現時，有舊的值嗎？"
      zh-CN: "`+=` 会先读取旧的值。单词第一次出现时，有旧的值吗？"
    - en: Test for the key with `in`, or use `get` with a default.
      zh-TW: 先用 `in` 檢查鍵是否存在，或是用 `get` 並提供預設值。
      zh-CN: 先用 `in` 检查键是否存在，或者用 `get` 并提供默认值。
  explanation:
    en: "`+= 1` must read the old count, and a new word has none. `get(word, 0)` supplies 0 the first time."
    zh-TW: "`+= 1` 得先讀取原本的次數，但新出現的單字還沒有紀錄。`get(word, 0)` 會在第一次時提供 0。"
    zh-CN: "`+= 1` 得先读取原来的次数，但新出现的单词还没有记录。`get(word, 0)` 会在第一次时给出 0。"

- key: tally
  kind: predict
  difficulty: 2
  idea: counting
  code: |
    counts = {}
    for letter in 'banana':
        counts[letter] = counts.get(letter, 0) + 1
    print(counts['a'], len(counts))
  output: 3 3
  wrong: 3 6
  hints:
    - en: Each pass adds 1 to the count of one letter.
      zh-TW: 每一輪都會把某個字母的次數加 1。
      zh-CN: 每一轮都会把某个字母的次数加 1。
    - en: "`len` counts the keys, and each different letter is one key."
      zh-TW: "`len` 算的是鍵的個數，每種字母只占一個鍵。"
      zh-CN: "`len` 算的是键的个数，每种字母只占一个键。"
  explanation:
    en: "The dictionary ends as `{'b': 1, 'a': 3, 'n': 2}`: `a` occurs three times, and there are three keys."
    zh-TW: "字典最後是 `{'b': 1, 'a': 3, 'n': 2}`：`a` 出現三次，鍵共有三個。"
    zh-CN: "字典最后是 `{'b': 1, 'a': 3, 'n': 2}`：`a` 出现三次，键一共有三个。"

- key: add-delete
  kind: predict
  difficulty: 2
  idea: changing
  code: |
    menu = {'tea': 30, 'bun': 15}
    menu['egg'] = 10
    del menu['tea']
    print(menu)
  output: "{'bun': 15, 'egg': 10}"
  wrong: "{'egg': 10, 'bun': 15}"
  hints:
    - en: Assigning to a new key adds it, and `del` removes a key with its value.
      zh-TW: 替新的鍵指定值就會新增一筆；`del` 會把鍵連同值一起刪除。
      zh-CN: 给新的键赋值就会新增一项；`del` 会把键连同值一起删除。
    - en: A dictionary prints in curly brackets, with its keys in the order in which they were added.
      zh-TW: 字典印出來會帶大括號，鍵依照加入的先後排列。
      zh-CN: 字典输出时带花括号，键按加入的先后排列。
  explanation:
    en: "`'egg'` is added at the end and `'tea'` is removed. The other keys keep their order."
    zh-TW: "`'egg'` 加在最後面，`'tea'` 被刪除，其餘的鍵維持原本的順序。"
    zh-CN: "`'egg'` 加在末尾，`'tea'` 被删除，其余的键保持原来的顺序。"

- key: set-price
  kind: write
  difficulty: 2
  idea: changing
  question:
    en: Write a function `set_price(menu, item, price)` that stores `price` under the key `item` in the dictionary `menu`, and returns the dictionary.
    zh-TW: 請寫一個函式 `set_price(menu, item, price)`，在字典 `menu` 裡把鍵 `item` 的值設為 `price`，再回傳這個字典。
    zh-CN: 请写一个函数 `set_price(menu, item, price)`，在字典 `menu` 里把键 `item` 的值设为 `price`，再返回这个字典。
  cases:
    - call: "set_price({'tea': 30}, 'bun', 15)"
      expect: {'tea': 30, 'bun': 15}
    - call: "set_price({'tea': 30}, 'tea', 35)"
      expect: {'tea': 35}
  solution: |
    def set_price(menu, item, price):
        menu[item] = price
        return menu
  wrong: |
    def set_price(menu, item, price):
        menu['item'] = price
        return menu
  hints:
    - en: Adding a key and replacing its value are written the same way.
      zh-TW: 新增一個鍵和更新它的值，寫法是一樣的。
      zh-CN: 新增一个键和更新它的值，写法是一样的。
    - en: Put the key in square brackets on the left of `=`. `item` is a variable, so it has no quotes.
      zh-TW: 在 `=` 左邊用中括號寫出鍵。`item` 是變數，所以不加引號。
      zh-CN: 在 `=` 左边用方括号写出键。`item` 是变量，所以不加引号。
  explanation:
    en: "`menu[item] = price` adds the key if it is new, and replaces its value if not."
    zh-TW: "`menu[item] = price` 在鍵不存在時會新增，已經存在時則更新它的值。"
    zh-CN: "`menu[item] = price` 在键不存在时会新增，已经存在时则更新它的值。"

- key: items
  kind: fix
  difficulty: 3
  idea: looping
  question:
    en: This function should return a list of the names with a score of 60 or more, in the dictionary's order, but it raises a `ValueError`.
    zh-TW: 這個函式應該依字典的順序，回傳分數大於等於 60 的名字所組成的串列，卻引發了 `ValueError`。
    zh-CN: 这个函数应该按字典的顺序，返回分数大于等于 60 的名字列表，却引发了 `ValueError`。
  code: |
    def passed(scores):
        names = []
        for name, score in scores:
            if score >= 60:
                names.append(name)
        return names
  cases:
    - call: "passed({'Mei': 80, 'Sam': 45})"
      expect: ['Mei']
    - call: "passed({'Zoe': 60, 'Ada': 99, 'Tom': 59})"
      expect: ['Zoe', 'Ada']
    - call: passed({})
      expect: []
  solution: |
    def passed(scores):
        names = []
        for name, score in scores.items():
            if score >= 60:
                names.append(name)
        return names
  wrong: |
    def passed(scores):
        return [score for score in scores.values() if score >= 60]
  hints:
    - en: What does a `for` loop over a dictionary give on each pass?
      zh-TW: 用 `for` 迴圈走訪字典時，每一輪得到的是什麼？
      zh-CN: 用 `for` 循环遍历字典时，每一轮得到的是什么？
    - en: Only a key. A dictionary method gives keys and values in pairs.
      zh-TW: 只有鍵。字典有一個方法，可以成對取出鍵和值。
      zh-CN: 只有键。字典有一个方法，可以成对取出键和值。
  explanation:
    en: A loop over a dictionary gives only its keys. `items()` gives pairs of key and value, which the two names can unpack.
    zh-TW: 直接走訪字典只會得到鍵。`items()` 才會給出成對的鍵和值，可以拆給兩個名稱。
    zh-CN: 直接遍历字典只会得到键。`items()` 才会给出键值对，可以解包给两个名称。

- key: order-total
  kind: write
  difficulty: 3
  idea: looping
  question:
    en: Write a function `order_total(prices, order)` that returns what an order costs. `prices` maps items to prices, and `order` maps items to quantities. Skip an item that has no price.
    zh-TW: 請寫一個函式 `order_total(prices, order)`，回傳訂單的總金額。`prices` 是商品對應單價的字典，`order` 是商品對應數量的字典。沒有單價的商品不用計算。
    zh-CN: 请写一个函数 `order_total(prices, order)`，返回订单的总金额。`prices` 是商品对应单价的字典，`order` 是商品对应数量的字典。没有单价的商品不用计算。
  cases:
    - call: "order_total({'tea': 30, 'bun': 15}, {'tea': 2})"
      expect: 60
    - call: "order_total({'tea': 30, 'bun': 15}, {'bun': 3, 'tea': 1})"
      expect: 75
    - call: "order_total({'tea': 30}, {'cake': 4, 'tea': 1})"
      expect: 30
    - call: "order_total({'tea': 30}, {})"
      expect: 0
  solution: |
    def order_total(prices, order):
        total = 0
        for item, quantity in order.items():
            total += prices.get(item, 0) * quantity
        return total
  wrong: |
    def order_total(prices, order):
        return sum(prices[item] * order[item] for item in order)
  hints:
    - en: Loop over the order, and look up each item's price.
      zh-TW: 走訪訂單，逐一查出每項商品的單價。
      zh-CN: 遍历订单，逐一查出每项商品的单价。
    - en: With `get` and a default of 0, an unknown item adds nothing.
      zh-TW: 用 `get` 並把預設值設為 0，沒有單價的商品就不會被算進去。
      zh-CN: 用 `get` 并把默认值设为 0，没有单价的商品就不会被算进去。
  explanation:
    en: The loop goes through the order and looks up each price. `get(item, 0)` makes an item with no price add nothing.
    zh-TW: 迴圈走訪訂單，逐項查出價格。`get(item, 0)` 讓沒有價格的品項以 0 計算。
    zh-CN: 循环遍历订单，逐项查出价格。`get(item, 0)` 让没有价格的商品按 0 计算。

- key: winner
  kind: write
  difficulty: 3
  idea: looping
  question:
    en: Write a function `winner(votes)` that takes a dictionary of names and vote counts, and returns the name with the most votes. There is always exactly one.
    zh-TW: 請寫一個函式 `winner(votes)`，接收名字對應票數的字典，回傳票數最多的名字。最高票一定只有一位。
    zh-CN: 请写一个函数 `winner(votes)`，接收名字对应票数的字典，返回票数最多的名字。最高票一定只有一位。
  cases:
    - call: "winner({'Al': 3, 'Bo': 7})"
      expect: 'Bo'
    - call: "winner({'Zoe': 2, 'Ada': 9, 'Mei': 4})"
      expect: 'Ada'
    - call: "winner({'Cy': 0})"
      expect: 'Cy'
  solution: |
    def winner(votes):
        most = max(votes.values())
        for name, count in votes.items():
            if count == most:
                return name
  wrong: |
    def winner(votes):
        return max(votes)
  hints:
    - en: "`max(votes)` compares the names, not the counts."
      zh-TW: "`max(votes)` 比較的是名字，不是票數。"
      zh-CN: "`max(votes)` 比较的是名字，不是票数。"
    - en: Keep the best name so far in a loop, or give `max` a `key` function.
      zh-TW: 可以在迴圈裡記住目前票數最多的名字，或是為 `max` 指定 `key` 函式。
      zh-CN: 可以在循环里记住目前票数最多的名字，或者为 `max` 指定 `key` 函数。
  explanation:
    en: First find the highest count, then the name that has it. `max(votes, key=votes.get)` does both at once.
    zh-TW: 先找出最高的票數，再找出是誰得到這個票數。`max(votes, key=votes.get)` 可以一次完成。
    zh-CN: 先找出最高的票数，再找出是谁得到这个票数。`max(votes, key=votes.get)` 可以一步完成。

- key: group
  kind: write
  difficulty: 4
  idea: counting
  question:
    en: Write a function `by_initial(words)` that returns a dictionary from each first letter to the list of words that start with it, in their original order. No word is empty.
    zh-TW: 請寫一個函式 `by_initial(words)`，回傳一個字典：鍵是單字的第一個字母，值是以它開頭的單字串列，並保持原本的順序。不會有空字串。
    zh-CN: 请写一个函数 `by_initial(words)`，返回一个字典：键是单词的第一个字母，值是以它开头的单词列表，并保持原来的顺序。不会有空字符串。
  cases:
    - call: by_initial(['ant', 'bee', 'ape'])
      expect: {'a': ['ant', 'ape'], 'b': ['bee']}
    - call: by_initial(['cow', 'cat', 'cow'])
      expect: {'c': ['cow', 'cat', 'cow']}
    - call: by_initial([])
      expect: {}
  solution: |
    def by_initial(words):
        groups = {}
        for word in words:
            if word[0] not in groups:
                groups[word[0]] = []
            groups[word[0]].append(word)
        return groups
  wrong: |
    def by_initial(words):
        return {word[0]: [word] for word in words}
  hints:
    - en: Each value is a list that grows as you go through the words.
      zh-TW: 每個值都是一個串列，會隨著走訪單字而變長。
      zh-CN: 每个值都是一个列表，会随着遍历单词而变长。
    - en: When a letter is new, first store an empty list under it. Then append.
      zh-TW: 遇到新的字母時，先放一個空串列，再把單字加進去。
      zh-CN: 遇到新的字母时，先放一个空列表，再把单词加进去。
  explanation:
    en: A letter gets an empty list when it is first seen. Every word is then appended to its letter's list, which keeps their order.
    zh-TW: 某個字母第一次出現時，先給它一個空串列，再把每個單字加到對應的串列後面，順序就不會亂。
    zh-CN: 某个字母第一次出现时，先给它一个空列表，再把每个单词追加到对应的列表里，顺序就不会乱。

- key: shallow-copy
  kind: predict
  difficulty: 5
  idea: changing
  code: |
    a = {'n': 1, 'tags': ['x']}
    b = a.copy()
    b['n'] = 2
    b['tags'].append('y')
    print(a['n'], a['tags'])
  output: 1 ['x', 'y']
  wrong: 1 ['x']
  hints:
    - en: "`copy` makes a new dictionary, but does not copy the values in it."
      zh-TW: "`copy` 會建立新的字典，但不會複製裡面的值。"
      zh-CN: "`copy` 会创建新的字典，但不会复制里面的值。"
    - en: Assigning to a key changes only `b`. The list is shared by both.
      zh-TW: 對鍵賦值只會改到 `b`，但那個串列是兩個字典共用的。
      zh-CN: 对键赋值只会改到 `b`，但那个列表是两个字典共用的。
  explanation:
    en: "`copy` makes a new dictionary that shares the old values. Assigning to `b['n']` affects only `b`, but `append` changes the list that both hold."
    zh-TW: "`copy` 建立的新字典和原本的共用同一批值。替 `b['n']` 指定新值只影響 `b`，但 `append` 改的是兩者共用的串列。"
    zh-CN: "`copy` 创建的新字典和原字典共用同一批值。给 `b['n']` 赋值只影响 `b`，但 `append` 改的是两者共用的列表。"
