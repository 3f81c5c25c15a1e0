# Model-written. `turnstate check-bank` runs every example.
- en: A tuple is like a list whose items cannot be replaced. Commas make it, so a tuple of one item is `(7,)`. Unpacking gives each item a name, also in a `for` line, and a name with `*` takes a list of the rest. Tuples sort by their first item, then by the second.
  zh-TW: 元組就像元素不能替換的串列。構成元組的是逗號，所以只有一個元素時要寫成 `(7,)`。元組可以拆開，讓每個元素各有名稱，在 `for` 裡也一樣；加了 `*` 的名稱會以串列收下其餘的元素。排序時先比第一個元素，再比第二個。
  zh-CN: 元组就像元素不能替换的列表。构成元组的是逗号，所以只有一个元素时要写成 `(7,)`。解包可以让每个元素各有名称，在 `for` 里也一样；带 `*` 的名称会用列表收下其余的元素。排序时先比第一个元素，再比第二个。

- code: |
    pet = ('Rex', 4)
    print(pet[0], pet + ('dog',))
    for age, name in sorted([(4, 'Rex'), (2, 'Bo')]):
        print(name, age)
  output: |
    Rex ('Rex', 4, 'dog')
    Bo 2
    Rex 4

- en: A function, which starts with `def`, can `return` several values as a tuple. `min`, `max` and `sum` work on lists and tuples.
  zh-TW: 以 `def` 開頭的函式，可以用 `return` 把多個值組成元組回傳。`min`、`max`、`sum` 對串列和元組都適用。
  zh-CN: 以 `def` 开头的函数，可以用 `return` 把多个值组成元组返回。`min`、`max`、`sum` 对列表和元组都适用。

- code: |
    def summary(numbers):
        return sum(numbers), len(numbers)

    total, count = summary([2, 3, 7])
    print(total, count)
  output: |
    12 3
