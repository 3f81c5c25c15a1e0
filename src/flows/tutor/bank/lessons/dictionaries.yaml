# Model-written. `turnstate check-bank` runs every example.
- en: A dictionary finds a value by its key. Assigning to a key adds it or replaces its value, and `del d[key]` removes it. Reading a missing key raises a `KeyError`, while `get` gives your default, or `None`. `in` looks at the keys.
  zh-TW: 字典是用「鍵」來查「值」。替某個鍵指定值，會新增這個鍵或更新它的值；`del d[key]` 會刪除它。讀取不存在的鍵會引發 `KeyError`，改用 `get` 則會得到你給的預設值或 `None`。`in` 檢查的是鍵。
  zh-CN: 字典是用“键”来查“值”。给某个键赋值，会新增这个键或更新它的值；`del d[key]` 会删除它。读取不存在的键会引发 `KeyError`，改用 `get` 则会得到你给的默认值或 `None`。`in` 检查的是键。

- code: |
    ages = {'Mei': 19}
    ages['Sam'] = 42
    print(ages)
    print(ages['Mei'], ages.get('Zoe', 0), 'Sam' in ages)
  output: |
    {'Mei': 19, 'Sam': 42}
    19 0 True

- en: In a loop, `items()` gives each key with its value, and `values()` gives only the values. To write a function, start with `def`, indent its body, and `return` the result.
  zh-TW: 在迴圈裡，`items()` 會給出每一組鍵和值，`values()` 只給出值。寫函式時以 `def` 開頭，內容要縮排，並用 `return` 回傳結果。
  zh-CN: 在循环里，`items()` 会给出每个键值对，`values()` 只给出值。写函数时以 `def` 开头，函数体要缩进，并用 `return` 返回结果。

- code: |
    def next_year(ages):
        result = {}
        for name, age in ages.items():
            result[name] = age + 1
        return result

    print(next_year({'Mei': 19}))
  output: |
    {'Mei': 20}
