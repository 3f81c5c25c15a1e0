# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: no-repeats
  kind: predict
  difficulty: 1
  idea: no-repeats
  code: |
    numbers = {1, 2, 2, 3, 3, 3}
    print(len(numbers))
  output: 3
  wrong: 6
  hints:
    - en: Curly brackets with single values make a set.
      zh-TW: 大括號裡只放值，建立的就是集合。
      zh-CN: 花括号里只放值，创建的就是集合。
    - en: A set keeps each value once.
      zh-TW: 集合裡，相同的值只會保留一個。
      zh-CN: 集合里，相同的值只会保留一个。
  explanation:
    en: A set keeps each value once, so it holds only 1, 2 and 3.
    zh-TW: 集合裡每個值只會保留一份，所以只剩下 1、2、3。
    zh-CN: 集合里每个值只保留一份，所以只剩下 1、2、3。

- key: count-distinct
  kind: write
  difficulty: 1
  idea: no-repeats
  question:
    en: Write a function `count_distinct(items)` that returns how many different values a list has.
    zh-TW: 請寫一個函式 `count_distinct(items)`，回傳串列中有幾種不同的值。
    zh-CN: 请写一个函数 `count_distinct(items)`，返回列表中有几种不同的值。
  cases:
    - call: count_distinct([1, 2, 2, 3])
      expect: 3
    - call: count_distinct(['a', 'a', 'a'])
      expect: 1
    - call: count_distinct([])
      expect: 0
  solution: |
    def count_distinct(items):
        return len(set(items))
  wrong: |
    def count_distinct(items):
        return set(items)
  hints:
    - en: "`set(...)` makes a set from a list, and drops the repeats."
      zh-TW: "`set(...)` 可以把串列轉成集合，同時去掉重複的值。"
      zh-CN: "`set(...)` 可以把列表转成集合，同时去掉重复的值。"
    - en: Return the size of the set, not the set itself.
      zh-TW: 要回傳的是集合的大小，不是集合本身。
      zh-CN: 要返回的是集合的大小，不是集合本身。
  explanation:
    en: "`set(items)` drops the repeats, and `len` counts what is left."
    zh-TW: "`set(items)` 去掉重複的值，`len` 再算出剩下幾個。"
    zh-CN: "`set(items)` 去掉重复的值，`len` 再算出剩下几个。"

- key: add-discard
  kind: predict
  difficulty: 2
  idea: adding
  code: |
    seen = {1, 2}
    seen.add(2)
    seen.add(5)
    seen.discard(1)
    seen.discard(9)
    print(sorted(seen))
  output: [2, 5]
  wrong: [2, 2, 5]
  hints:
    - en: Adding a value that is there does nothing. So does discarding one that is not.
      zh-TW: 加入已經存在的值，或用 `discard` 移除不存在的值，都不會有任何變化。
      zh-CN: 加入已经存在的值，或用 `discard` 删除不存在的值，都不会有任何变化。
    - en: "`sorted` always returns a list."
      zh-TW: "`sorted` 回傳的一定是串列。"
      zh-CN: "`sorted` 返回的一定是列表。"
  explanation:
    en: Adding 2 again and discarding the absent 9 change nothing. 5 comes in and 1 goes, and `sorted` returns a list.
    zh-TW: 再加一次 2、移除不存在的 9，都不會有影響。加入 5、移除 1 之後，`sorted` 回傳的是串列。
    zh-CN: 再添加一次 2、删除不存在的 9，都没有影响。加入 5、删除 1 之后，`sorted` 返回的是列表。

- key: empty-set
  kind: fix
  difficulty: 2
  idea: adding
  question:
    en: This function should return the set of the words' first letters, but it raises an `AttributeError`.
    zh-TW: 這個函式應該回傳由每個單字的第一個字母組成的集合，卻引發了 `AttributeError`。
    zh-CN: 这个函数应该返回由每个单词的第一个字母组成的集合，却引发了 `AttributeError`。
  code: |
    def initials(words):
        letters = {}
        for word in words:
            letters.add(word[0])
        return letters
  cases:
    - call: initials(['ant', 'bee', 'ape'])
      expect: {'a', 'b'}
    - call: initials(['zoo'])
      expect: {'z'}
    - call: initials([])
      expect: set()
  solution: |
    def initials(words):
        letters = set()
        for word in words:
            letters.add(word[0])
        return letters
  wrong: |
    def initials(words):
        letters = []
        for word in words:
            letters.append(word[0])
        return letters
  hints:
    - en: What type does `{}` have?
      zh-TW: "`{}` 是什麼型別？"
      zh-CN: "`{}` 是什么类型？"
    - en: It is an empty dictionary. An empty set is made by calling its type.
      zh-TW: 它是空字典。要建立空集合，必須呼叫集合的型別名稱。
      zh-CN: 它是空字典。要创建空集合，必须调用集合的类型名称。
  explanation:
    en: "`{}` is an empty dictionary, which has no `add`. An empty set is written `set()`."
    zh-TW: "`{}` 是空字典，沒有 `add` 方法。空集合要寫成 `set()`。"
    zh-CN: "`{}` 是空字典，没有 `add` 方法。空集合要写成 `set()`。"

- key: common
  kind: write
  difficulty: 2
  idea: combining
  question:
    en: Write a function `common(a, b)` that takes two lists and returns the set of values that are in both.
    zh-TW: 請寫一個函式 `common(a, b)`，接收兩個串列，回傳兩邊都有的值所組成的集合。
    zh-CN: 请写一个函数 `common(a, b)`，接收两个列表，返回两边都有的值所组成的集合。
  cases:
    - call: common([1, 2, 3], [2, 3, 4])
      expect: {2, 3}
    - call: common(['x', 'x', 'y'], ['x'])
      expect: {'x'}
    - call: common([1], [2])
      expect: set()
  solution: |
    def common(a, b):
        return set(a) & set(b)
  wrong: |
    def common(a, b):
        return set(a) and set(b)
  hints:
    - en: Turn both lists into sets first.
      zh-TW: 先把兩個串列都轉成集合。
      zh-CN: 先把两个列表都转成集合。
    - en: You want their intersection. Its operator is `&`, not `and`.
      zh-TW: 你要的是交集，它的運算子是 `&`，不是 `and`。
      zh-CN: 你要的是交集，它的运算符是 `&`，不是 `and`。
  explanation:
    en: "`&` keeps the values that are in both sets. It does not work on lists, so each is turned into a set first."
    zh-TW: "`&` 會留下兩個集合都有的值。串列不能用 `&`，所以要先轉成集合。"
    zh-CN: "`&` 会留下两个集合都有的值。列表不能用 `&`，所以要先转成集合。"

- key: union
  kind: predict
  difficulty: 2
  idea: combining
  code: |
    a = {1, 2, 3}
    b = {2, 3, 4}
    print(len(a | b), len(a & b))
  output: 4 2
  wrong: 6 2
  hints:
    - en: "`|` takes the values in either set, and `&` those in both."
      zh-TW: "`|` 是聯集，`&` 是交集。"
      zh-CN: "`|` 是并集，`&` 是交集。"
    - en: Both results are sets, so no value is counted twice.
      zh-TW: 兩個結果都是集合，所以同一個值不會算兩次。
      zh-CN: 两个结果都是集合，所以同一个值不会算两次。
  explanation:
    en: "`a | b` is `{1, 2, 3, 4}`, and `a & b` is `{2, 3}`."
    zh-TW: "`a | b` 是 `{1, 2, 3, 4}`，`a & b` 是 `{2, 3}`。"
    zh-CN: "`a | b` 是 `{1, 2, 3, 4}`，`a & b` 是 `{2, 3}`。"

- key: operators
  kind: predict
  difficulty: 3
  idea: difference
  code: |
    a = {1, 2, 3}
    b = {3, 4}
    print(sorted(a - b), sorted(a ^ b))
  output: |
    [1, 2] [1, 2, 4]
  wrong: |
    [1, 2] [1, 2, 3, 4]
  hints:
    - en: "`a - b` keeps what is in `a` but not in `b`."
      zh-TW: "`a - b` 會留下在 `a` 裡、但不在 `b` 裡的值。"
      zh-CN: "`a - b` 会留下在 `a` 里、但不在 `b` 里的值。"
    - en: "`^` keeps what is in exactly one of the two. `sorted` returns a list."
      zh-TW: "`^` 會留下只出現在其中一邊的值。`sorted` 會回傳串列。"
      zh-CN: "`^` 会留下只出现在其中一边的值。`sorted` 会返回列表。"
  explanation:
    en: "`a - b` is what only `a` has. `a ^ b` is what exactly one of them has, which is everything but the shared 3."
    zh-TW: "`a - b` 是只有 `a` 才有的值；`a ^ b` 是只屬於其中一邊的值，也就是共有的 3 以外的全部。"
    zh-CN: "`a - b` 是只有 `a` 才有的值；`a ^ b` 是只属于其中一边的值，也就是共有的 3 以外的全部。"

- key: absent
  kind: fix
  difficulty: 3
  idea: difference
  question:
    en: This function takes two sets. It should return the set of people who were invited but did not come, but it names the wrong people.
    zh-TW: 這個函式接收兩個集合，應該回傳受邀（`invited`）但沒有到場（`came`）的人所組成的集合，但結果不對。
    zh-CN: 这个函数接收两个集合，应该返回受邀（`invited`）但没有到场（`came`）的人所组成的集合，但结果不对。
  code: |
    def absent(invited, came):
        return came - invited
  cases:
    - call: absent({'Al', 'Bo'}, {'Al'})
      expect: {'Bo'}
    - call: absent({'Al', 'Cy'}, {'Al', 'Di'})
      expect: {'Cy'}
    - call: absent({'Al'}, {'Al'})
      expect: set()
  solution: |
    def absent(invited, came):
        return invited - came
  wrong: |
    def absent(invited, came):
        return invited ^ came
  hints:
    - en: Say in words what `came - invited` holds.
      zh-TW: 試著用一句話說出 `came - invited` 裡有哪些人。
      zh-CN: 试着用一句话说出 `came - invited` 里有哪些人。
    - en: As with numbers, the order matters in a difference.
      zh-TW: 和數字的減法一樣，差集的前後順序會影響結果。
      zh-CN: 和数字的减法一样，差集的前后顺序会影响结果。
  explanation:
    en: The order of `-` matters. Start with everyone who was invited, and take away those who came.
    zh-TW: "`-` 的左右順序有差別：要從受邀的人裡面，扣掉有來的人。"
    zh-CN: "`-` 的左右顺序有区别：要从受邀的人里面，去掉到场的人。"

- key: subset
  kind: write
  difficulty: 3
  idea: membership
  question:
    en: Write a function `can_cook(needed, pantry)` that takes two lists. It returns `True` if everything in `needed` is in `pantry`, and `False` if not. Repeats do not matter.
    zh-TW: 請寫一個函式 `can_cook(needed, pantry)`，接收兩個串列。如果 `needed` 的每樣食材都在 `pantry` 裡，回傳 `True`，否則回傳 `False`。重複的食材不影響結果。
    zh-CN: 请写一个函数 `can_cook(needed, pantry)`，接收两个列表。如果 `needed` 的每样食材都在 `pantry` 里，返回 `True`，否则返回 `False`。重复的食材不影响结果。
  cases:
    - call: can_cook(['egg'], ['egg', 'rice'])
      expect: True
    - call: can_cook(['egg', 'ham'], ['egg', 'rice'])
      expect: False
    - call: can_cook(['rice', 'egg', 'egg'], ['egg', 'rice'])
      expect: True
    - call: can_cook([], [])
      expect: True
  solution: |
    def can_cook(needed, pantry):
        return set(needed) <= set(pantry)
  wrong: |
    def can_cook(needed, pantry):
        return set(needed) < set(pantry)
  hints:
    - en: The question is whether one set is a subset of another.
      zh-TW: 這其實是在問：一個集合是不是另一個集合的子集。
      zh-CN: 这其实是在问：一个集合是不是另一个集合的子集。
    - en: Use `issubset` or a comparison operator. Two equal sets must give `True`.
      zh-TW: 可以用 `issubset` 或比較運算子。兩個集合相等時也要得到 `True`。
      zh-CN: 可以用 `issubset` 或比较运算符。两个集合相等时也要得到 `True`。
  explanation:
    en: For sets, `a <= b` asks whether every value of `a` is in `b`. On lists, `<=` compares their order instead.
    zh-TW: 對集合來說，`a <= b` 是在問 `a` 的每個值是否都在 `b` 裡。用在串列上，`<=` 則是逐項比大小。
    zh-CN: 对集合来说，`a <= b` 是判断 `a` 的每个值是否都在 `b` 里。用在列表上，`<=` 则是逐项比大小。

- key: contains
  kind: predict
  difficulty: 3
  idea: membership
  code: |
    letters = set('hello')
    print('e' in letters, 'he' in letters, {'h', 'o'} <= letters)
  output: True False True
  wrong: True True True
  hints:
    - en: What are the items of a set that is made from a string?
      zh-TW: 用字串建立的集合，裡面的元素是什麼？
      zh-CN: 用字符串创建的集合，里面的元素是什么？
    - en: "`in` looks for one whole item. `<=` asks whether every item on its left is there."
      zh-TW: "`in` 找的是單一個完整的元素；`<=` 則是問左邊的每個元素是否都在裡面。"
      zh-CN: "`in` 找的是单个完整的元素；`<=` 则是判断左边的每个元素是否都在里面。"
  explanation:
    en: The set holds the single letters h, e, l and o. `'he'` is not one of them, but `'h'` and `'o'` both are.
    zh-TW: 集合裡是 h、e、l、o 這幾個單獨的字母。`'he'` 不是其中之一，但 `'h'` 和 `'o'` 都是。
    zh-CN: 集合里是 h、e、l、o 这几个单独的字母。`'he'` 不是其中之一，但 `'h'` 和 `'o'` 都是。

- key: keep-order
  kind: write
  difficulty: 4
  idea: membership
  question:
    en: Write a function `unique(items)` that returns a list without repeats, with each value where it first appeared.
    zh-TW: 請寫一個函式 `unique(items)`，回傳去掉重複值的串列，並依每個值第一次出現的順序排列。
    zh-CN: 请写一个函数 `unique(items)`，返回去掉重复值的列表，并按每个值第一次出现的顺序排列。
  cases:
    - call: unique([3, 1, 3, 2, 1])
      expect: [3, 1, 2]
    - call: unique([9, 9, 4, 7, 4])
      expect: [9, 4, 7]
    - call: unique([])
      expect: []
  solution: |
    def unique(items):
        seen = set()
        kept = []
        for item in items:
            if item not in seen:
                seen.add(item)
                kept.append(item)
        return kept
  wrong: |
    def unique(items):
        return list(set(items))
  hints:
    - en: A set has no order, so `list(set(items))` is not enough.
      zh-TW: 集合沒有順序，所以只用 `list(set(items))` 是不夠的。
      zh-CN: 集合没有顺序，所以只用 `list(set(items))` 是不够的。
    - en: Build the result in a list, and use a set to remember what you have seen.
      zh-TW: 用串列存放結果，另外用集合記住已經看過的值。
      zh-CN: 用列表存放结果，另外用集合记住已经看过的值。
  explanation:
    en: A set has no order, so a list holds the result. The set only remembers which values have been seen.
    zh-TW: 集合沒有順序，所以結果要放在串列裡；集合只用來記住哪些值已經出現過。
    zh-CN: 集合没有顺序，所以结果要放在列表里；集合只用来记住哪些值已经出现过。

- key: pair-sum
  kind: write
  difficulty: 5
  idea: membership
  question:
    en: Write a function `has_pair(numbers, target)` that returns `True` if the numbers at two different positions add up to `target`, and `False` if none do.
    zh-TW: 請寫一個函式 `has_pair(numbers, target)`，如果有兩個不同位置的數字相加等於 `target`，回傳 `True`，否則回傳 `False`。
    zh-CN: 请写一个函数 `has_pair(numbers, target)`，如果有两个不同位置的数字相加等于 `target`，返回 `True`，否则返回 `False`。
  cases:
    - call: has_pair([2, 7, 4], 11)
      expect: True
    - call: has_pair([5, 1], 10)
      expect: False
    - call: has_pair([5, 1, 5], 10)
      expect: True
    - call: has_pair([-3, 8, 3], 0)
      expect: True
    - call: has_pair([], 0)
      expect: False
  solution: |
    def has_pair(numbers, target):
        seen = set()
        for n in numbers:
            if target - n in seen:
                return True
            seen.add(n)
        return False
  wrong: |
    def has_pair(numbers, target):
        values = set(numbers)
        return any(target - n in values for n in numbers)
  hints:
    - en: For each number `n`, the partner that it needs is `target - n`.
      zh-TW: 對每個數字 `n` 來說，它需要的另一半是 `target - n`。
      zh-CN: 对每个数字 `n` 来说，它需要的另一半是 `target - n`。
    - en: Keep the earlier numbers in a set. Look before you add, so that no number pairs with itself.
      zh-TW: 把前面的數字存進集合。先檢查再加入，數字才不會和自己配對。
      zh-CN: 把前面的数字存进集合。先检查再加入，数字才不会和自己配对。
  explanation:
    en: Each number needs the partner `target - n`. Looking for it before adding `n` to the set stops a number from pairing with itself.
    zh-TW: 每個數字需要的另一半是 `target - n`。先查找、再把 `n` 加進集合，就不會和自己配成一對。
    zh-CN: 每个数需要的另一半是 `target - n`。先查找、再把 `n` 加进集合，就不会和自己配成一对。
