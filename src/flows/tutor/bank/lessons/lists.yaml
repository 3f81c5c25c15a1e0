# Model-written. `turnstate check-bank` runs every example.
- en: "A list holds values in order. Positions start at 0, -1 is the last, and the slice `[a:b]` stops just before `b`. `append` and `remove` change the list itself; `sorted`, `+` and `copy()` make a new one. `b = a` does not copy: both names then mean one list."
  zh-TW: 串列會依序存放多個值。索引從 0 算起，-1 是最後一個，切片 `[a:b]` 不包含 `b`。`append` 和 `remove` 會直接修改串列；`sorted`、`+` 和 `copy()` 則會建立新的串列。`b = a` 不是複製，兩個名稱指的是同一個串列。
  zh-CN: 列表会按顺序存放多个值。索引从 0 开始，-1 是最后一个，切片 `[a:b]` 不包含 `b`。`append` 和 `remove` 会直接修改列表；`sorted`、`+` 和 `copy()` 则会创建新的列表。`b = a` 不是复制，两个名称指的是同一个列表。

- code: |
    prices = [30, 10]
    prices.append(20)
    print(prices[0], prices[1:], len(prices))
    print(sorted(prices, reverse=True))
  output: |
    30 [10, 20] 3
    [30, 20, 10]

- en: "`for` runs its indented lines once for each item. To write a function, start with `def`, indent its body, and `return` the result."
  zh-TW: "`for` 會對每個元素各執行一次縮排的程式。寫函式時以 `def` 開頭，內容要縮排，並用 `return` 回傳結果。"
  zh-CN: "`for` 会对每个元素各运行一次缩进的代码。写函数时以 `def` 开头，函数体要缩进，并用 `return` 返回结果。"

- code: |
    def doubled(numbers):
        result = []
        for n in numbers:
            result.append(n * 2)
        return result

    print(doubled([1, 5]))
  output: |
    [2, 10]
