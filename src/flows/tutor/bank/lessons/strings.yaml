# Model-written. `turnstate check-bank` runs every example.
- en: A string is text. `+` joins strings, `*` repeats one, and `len` counts its characters. Positions start at 0, and -1 is the last. The slice `[a:b]` runs from `a` to just before `b`, and either end may be left out. `[::-1]` reverses.
  zh-TW: 字串就是文字。`+` 可以連接字串，`*` 可以重複，`len` 會算出字元數。索引從 0 算起，-1 是最後一個。切片 `[a:b]` 從 `a` 取到 `b` 之前，頭尾都可以省略；`[::-1]` 會把字串反轉。
  zh-CN: 字符串就是文本。`+` 可以拼接字符串，`*` 可以重复，`len` 会算出字符数。索引从 0 开始，-1 是最后一个。切片 `[a:b]` 从 `a` 取到 `b` 之前，两端都可以省略；`[::-1]` 会把字符串反转。

- code: |
    word = 'planet'
    print(word[0], word[1:4], word[-2:], word == 'planet')
    print('+'.join('a b c'.split(' ')))
  output: |
    p lan et True
    a+b+c

- en: "A string never changes: `upper()`, `lower()`, `strip()` and `replace(old, new)` each return a new one. An f-string fills in the values in `{}`. To write a function, start with `def`, indent its body, and `return` the result."
  zh-TW: 字串本身不會改變：`upper()`、`lower()`、`strip()`、`replace(old, new)` 都是回傳新的字串。f-string 會把 `{}` 裡的值填進去。寫函式時以 `def` 開頭，內容要縮排，並用 `return` 回傳結果。
  zh-CN: 字符串本身不会改变：`upper()`、`lower()`、`strip()`、`replace(old, new)` 都是返回新的字符串。f-string 会把 `{}` 里的值填进去。写函数时以 `def` 开头，函数体要缩进，并用 `return` 返回结果。

- code: |
    def label(name):
        return f'<{name.strip().upper()}>'

    print(label('  tea '))
  output: |
    <TEA>
