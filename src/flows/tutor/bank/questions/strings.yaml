# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: join-and-repeat
  kind: predict
  difficulty: 1
  idea: joining
  code: |
    print('2' + '3' * 2)
  output: 233
  wrong: 8
  hints:
    - en: These are strings, not numbers. `*` still comes before `+`.
      zh-TW: 這些是字串，不是數字。`*` 仍然比 `+` 先算。
      zh-CN: 这些是字符串，不是数字。`*` 仍然比 `+` 先算。
    - en: "`*` repeats a string, and `+` joins two with nothing between them."
      zh-TW: "`*` 會重複字串，`+` 會把兩個字串直接接起來。"
      zh-CN: "`*` 会重复字符串，`+` 会把两个字符串直接拼接起来。"
  explanation:
    en: "`'3' * 2` repeats the text, giving `'33'`. `+` then joins `'2'` to its front. No arithmetic happens."
    zh-TW: "`'3' * 2` 把字串重複成 `'33'`，`+` 再把 `'2'` 接在前面，過程中沒有任何數學運算。"
    zh-CN: "`'3' * 2` 把字符串重复成 `'33'`，`+` 再把 `'2'` 拼在前面，其间没有任何算术运算。"

- key: greet
  kind: write
  difficulty: 1
  idea: joining
  question:
    en: Write a function `greet(name)` that returns a greeting in exactly the form of the example.
    zh-TW: 請寫一個函式 `greet(name)`，回傳一句問候語，格式要和範例完全相同。
    zh-CN: 请写一个函数 `greet(name)`，返回一句问候语，格式要和示例完全相同。
  cases:
    - call: greet('Mei')
      expect: 'Hello, Mei!'
    - call: greet('Sam')
      expect: 'Hello, Sam!'
    - call: greet('Ada Lee')
      expect: 'Hello, Ada Lee!'
  solution: |
    def greet(name):
        return f'Hello, {name}!'
  wrong: |
    def greet(name):
        print(f'Hello, {name}!')
  hints:
    - en: Start with `def greet(name):` and, on an indented line, `return` the string. Do not print it.
      zh-TW: 先寫 `def greet(name):`，下一行縮排後，用 `return` 回傳字串，不要用 `print`。
      zh-CN: 先写 `def greet(name):`，下一行缩进后，用 `return` 返回字符串，不要用 `print`。
    - en: Join three pieces with `+`, or use an f-string. Mind the space after the comma.
      zh-TW: 用 `+` 把三段文字接起來，或是使用 f-string。注意逗號後面有一個空格。
      zh-CN: 用 `+` 把三段文本拼接起来，或者使用 f-string。注意逗号后面有一个空格。
  explanation:
    en: In an f-string, `{name}` is replaced by the value of `name`. `'Hello, ' + name + '!'` gives the same.
    zh-TW: f-string 裡的 `{name}` 會換成 `name` 的值。寫成 `'Hello, ' + name + '!'` 結果也一樣。
    zh-CN: f-string 里的 `{name}` 会换成 `name` 的值。写成 `'Hello, ' + name + '!'` 结果也一样。

- key: three-times
  kind: write
  difficulty: 1
  idea: joining
  question:
    en: Write a program that reads a word and prints it three times, with nothing in between.
    zh-TW: 請寫一段程式，讀入一個單字，把它連續印三次，中間不留空格。
    zh-CN: 请写一段代码，读入一个单词，把它连续输出三次，中间不留空格。
  cases:
    - { input: ha, prints: hahaha }
    - { input: go, prints: gogogo }
  solution: |
    word = input()
    print(word * 3)
  wrong: |
    word = input()
    print(word, word, word)
  hints:
    - en: Commas in `print` add spaces, so build one string instead.
      zh-TW: "`print` 裡的逗號會加上空格，所以要先組成一個字串。"
      zh-CN: "`print` 里的逗号会加上空格，所以要先拼成一个字符串。"
    - en: "`'ab' * 2` is `'abab'`."
      zh-TW: "`'ab' * 2` 會得到 `'abab'`。"
      zh-CN: "`'ab' * 2` 会得到 `'abab'`。"
  explanation:
    en: "`*` repeats a string. `word + word + word` gives the same."
    zh-TW: "`*` 可以重複字串。寫成 `word + word + word` 結果也一樣。"
    zh-CN: "`*` 可以重复字符串。写成 `word + word + word` 结果也一样。"

- key: slice
  kind: predict
  difficulty: 2
  idea: slicing
  code: |
    word = 'python'
    print(word[1:4], word[-1])
  output: yth n
  wrong: ytho n
  hints:
    - en: The first letter has index 0, and a negative index counts from the end.
      zh-TW: 第一個字母的索引是 0，負的索引則從尾端往回數。
      zh-CN: 第一个字母的索引是 0，负的索引则从末尾往回数。
    - en: A slice stops just before its second index.
      zh-TW: 切片會在第二個索引之前停下。
      zh-CN: 切片会在第二个索引之前停下。
  explanation:
    en: "`word[1:4]` takes the positions 1, 2 and 3, counted from 0, which are `yth`. `word[-1]` is the last letter."
    zh-TW: 索引從 0 算起，`word[1:4]` 取出位置 1、2、3，也就是 `yth`。`word[-1]` 是最後一個字母。
    zh-CN: 索引从 0 开始，`word[1:4]` 取出位置 1、2、3，也就是 `yth`。`word[-1]` 是最后一个字母。

- key: unchanged
  kind: fix
  difficulty: 2
  idea: methods
  question:
    en: This function should return the text in capitals with `!` at the end, but the letters stay small.
    zh-TW: 這個函式應該把文字轉成大寫、在結尾加上 `!` 後回傳，但字母仍然是小寫。
    zh-CN: 这个函数应该把文本转成大写、在结尾加上 `!` 后返回，但字母仍然是小写。
  code: |
    def shout(text):
        text.upper()
        return text + '!'
  cases:
    - call: shout('hello')
      expect: 'HELLO!'
    - call: shout('Good day')
      expect: 'GOOD DAY!'
    - call: shout('')
      expect: '!'
  solution: |
    def shout(text):
        return text.upper() + '!'
  wrong: |
    def shout(text):
        return text.capitalize() + '!'
  hints:
    - en: A string never changes. What does `upper` do, then?
      zh-TW: 字串是不能修改的。那麼 `upper` 做了什麼？
      zh-CN: 字符串是不能修改的。那么 `upper` 做了什么？
    - en: It returns a new string, which this code throws away.
      zh-TW: 它會回傳一個新的字串，但這段程式沒有用到它。
      zh-CN: 它会返回一个新的字符串，但这段代码没有用到它。
  explanation:
    en: A string never changes. `upper()` returns a new one, which is lost unless you use it or store it.
    zh-TW: 字串本身不會改變。`upper()` 會回傳新的字串，沒有拿來用或存起來就消失了。
    zh-CN: 字符串本身不会改变。`upper()` 会返回新的字符串，不使用也不保存的话就丢了。

- key: tidy
  kind: write
  difficulty: 2
  idea: methods
  question:
    en: Write a function `tidy(text)` that returns the text in small letters, without spaces at its start or end. Spaces inside it stay.
    zh-TW: 請寫一個函式 `tidy(text)`，把文字轉成小寫、去掉開頭和結尾的空格後回傳。中間的空格要保留。
    zh-CN: 请写一个函数 `tidy(text)`，把文本转成小写、去掉开头和结尾的空格后返回。中间的空格要保留。
  cases:
    - call: tidy('  Hello ')
      expect: 'hello'
    - call: tidy(' New York  ')
      expect: 'new york'
    - call: tidy('OK')
      expect: 'ok'
  solution: |
    def tidy(text):
        return text.strip().lower()
  wrong: |
    def tidy(text):
        return text.replace(' ', '').lower()
  hints:
    - en: Two string methods do this, one after the other.
      zh-TW: 連續使用兩個字串方法就能完成。
      zh-CN: 连续使用两个字符串方法就能完成。
    - en: Look at `strip` and `lower`. Each returns a new string.
      zh-TW: 試試 `strip` 和 `lower`，它們都會回傳新的字串。
      zh-CN: 试试 `strip` 和 `lower`，它们都会返回新的字符串。
  explanation:
    en: "`strip()` removes the spaces at both ends, and `lower()` makes the letters small. Each returns a string, so they can be chained."
    zh-TW: "`strip()` 去掉頭尾的空白，`lower()` 轉成小寫。兩者都回傳字串，所以可以接連呼叫。"
    zh-CN: "`strip()` 去掉首尾的空格，`lower()` 转成小写。两者都返回字符串，所以可以连着调用。"

- key: first-three
  kind: write
  difficulty: 2
  idea: slicing
  question:
    en: Write a program that reads the name of a month and prints its first three letters.
    zh-TW: 請寫一段程式，讀入英文的月份名稱，印出前三個字母。
    zh-CN: 请写一段代码，读入英文的月份名称，输出前三个字母。
  cases:
    - { input: January, prints: Jan }
    - { input: September, prints: Sep }
    - { input: May, prints: May }
  solution: |
    month = input()
    print(month[:3])
  wrong: |
    month = input()
    print(month[1:3])
  hints:
    - en: A slice, `text[start:stop]`, takes a part of a string.
      zh-TW: 切片 `text[start:stop]` 可以取出字串的一部分。
      zh-CN: 切片 `text[start:stop]` 可以取出字符串的一部分。
    - en: You want the positions 0, 1 and 2, and a slice stops just before `stop`.
      zh-TW: 你要的是位置 0、1、2，而切片會停在 `stop` 的前一個位置。
      zh-CN: 你要的是位置 0、1、2，而切片会停在 `stop` 的前一个位置。
  explanation:
    en: "`month[:3]` starts at the beginning and stops before position 3, so it has three letters."
    zh-TW: "`month[:3]` 從頭開始，取到位置 3 之前，剛好是三個字母。"
    zh-CN: "`month[:3]` 从头开始，取到位置 3 之前，正好是三个字母。"

- key: split-join
  kind: predict
  difficulty: 3
  idea: splitting
  code: |
    parts = 'a,b,,c'.split(',')
    print(len(parts), '-'.join(parts))
  output: 4 a-b--c
  wrong: 3 a-b-c
  hints:
    - en: "`split(',')` cuts at every comma. What lies between two commas in a row?"
      zh-TW: "`split(',')` 會在每個逗號處切開。兩個相連的逗號之間是什麼？"
      zh-CN: "`split(',')` 会在每个逗号处切开。两个相连的逗号之间是什么？"
    - en: An empty string is a part too, and `join` puts `-` between all the parts.
      zh-TW: 空字串也算一段，而 `join` 會在每兩段之間放一個 `-`。
      zh-CN: 空字符串也算一段，而 `join` 会在每两段之间放一个 `-`。
  explanation:
    en: Three commas make four parts, and the one between the two commas is empty. `join` puts a `-` on each side of it.
    zh-TW: 三個逗號會切出四段，相鄰兩個逗號之間的那段是空字串，`join` 在它的兩側也都會放上 `-`。
    zh-CN: 三个逗号会切出四段，相邻两个逗号之间的那段是空字符串，`join` 在它的两侧也都会放上 `-`。

- key: replace-first
  kind: fix
  difficulty: 3
  idea: rebuilding
  question:
    en: This function should return `word`, which is never empty, with only its first letter replaced by `letter`. It raises a `TypeError`.
    zh-TW: 這個函式應該只把 `word`（不會是空字串）的第一個字母換成 `letter` 後回傳，卻引發了 `TypeError`。
    zh-CN: 这个函数应该只把 `word`（不会是空字符串）的第一个字母换成 `letter` 后返回，却引发了 `TypeError`。
  code: |
    def with_first(word, letter):
        word[0] = letter
        return word
  cases:
    - call: with_first('cat', 'b')
      expect: 'bat'
    - call: with_first('dad', 's')
      expect: 'sad'
    - call: with_first('a', 'I')
      expect: 'I'
  solution: |
    def with_first(word, letter):
        return letter + word[1:]
  wrong: |
    def with_first(word, letter):
        return word.replace(word[0], letter)
  hints:
    - en: A string cannot be changed in place. Build a new one.
      zh-TW: 字串不能直接修改，必須建立一個新的字串。
      zh-CN: 字符串不能直接修改，必须创建一个新的字符串。
    - en: A slice can give you everything after the first letter.
      zh-TW: 用切片可以取出第一個字母之後的所有內容。
      zh-CN: 用切片可以取出第一个字母之后的所有内容。
  explanation:
    en: You cannot assign to a position in a string. Build a new string instead, from the new letter and `word[1:]`, which is all the rest.
    zh-TW: 字串裡的字元不能直接修改，只能組出新字串：新的字母，加上代表其餘部分的 `word[1:]`。
    zh-CN: 字符串里的字符不能直接修改，只能拼出新字符串：新的字母，加上表示其余部分的 `word[1:]`。

- key: mask
  kind: write
  difficulty: 3
  idea: rebuilding
  question:
    en: Write a function `mask(card)` that returns the string with every character but the last four replaced by `*`. `card` has at least four characters.
    zh-TW: 請寫一個函式 `mask(card)`，除了最後四個字元之外，其餘每個字元都換成 `*` 後回傳。`card` 至少有四個字元。
    zh-CN: 请写一个函数 `mask(card)`，除了最后四个字符之外，其余每个字符都换成 `*` 后返回。`card` 至少有四个字符。
  cases:
    - call: mask('12345678')
      expect: '****5678'
    - call: mask('900012')
      expect: '**0012'
    - call: mask('4321')
      expect: "'4321'"
    - call: mask('111111111')
      expect: '*****1111'
  solution: |
    def mask(card):
        return '*' * (len(card) - 4) + card[-4:]
  wrong: |
    def mask(card):
        return '****' + card[-4:]
  hints:
    - en: "The result has two parts: some stars, and the end of `card`."
      zh-TW: 結果分成兩段：一串星號，加上 `card` 的結尾。
      zh-CN: 结果分成两段：一串星号，加上 `card` 的结尾。
    - en: "`'*' * n` makes `n` stars, and a slice may start at a negative index."
      zh-TW: "`'*' * n` 會產生 `n` 個星號；切片可以從負的索引開始。"
      zh-CN: "`'*' * n` 会产生 `n` 个星号；切片可以从负的索引开始。"
  explanation:
    en: "`len(card) - 4` characters are hidden, so `'*'` is repeated that often. `card[-4:]` is the last four."
    zh-TW: 要遮住的字元有 `len(card) - 4` 個，所以把 `'*'` 重複這麼多次，再接上最後四個字元 `card[-4:]`。
    zh-CN: 要遮住的字符有 `len(card) - 4` 个，所以把 `'*'` 重复这么多次，再拼上最后四个字符 `card[-4:]`。

- key: date-part
  kind: choice
  difficulty: 3
  idea: splitting
  question:
    en: "`date` holds `'2024-05-17'`. Which of these gives `'05'`?"
    zh-TW: "`date` 存著 `'2024-05-17'`。下列哪一個會得到 `'05'`？"
    zh-CN: "`date` 存着 `'2024-05-17'`。下面哪一个会得到 `'05'`？"
  choices: ["`date.split('-')[1]`", "`date.split('-')[2]`", "`date.split()[1]`", "`date[1]`"]
  answer: A
  hints:
    - en: "`split` cuts wherever it finds the text in its brackets, or at spaces if there is none."
      zh-TW: "`split` 會在括號裡指定的文字處切開；沒有指定時，就在空白處切開。"
      zh-CN: "`split` 会在括号里指定的文本处切开；没有指定时，就在空白处切开。"
    - en: The parts are counted from 0, so the year is part 0.
      zh-TW: 切出來的各段從 0 開始編號，所以年份是第 0 段。
      zh-CN: 切出来的各段从 0 开始编号，所以年份是第 0 段。
  explanation:
    en: "`split('-')` gives `['2024', '05', '17']`, and position 1 is the second part."
    zh-TW: "`split('-')` 會得到 `['2024', '05', '17']`，位置 1 就是第二段。"
    zh-CN: "`split('-')` 会得到 `['2024', '05', '17']`，位置 1 就是第二段。"

- key: palindrome
  kind: write
  difficulty: 4
  idea: slicing
  question:
    en: Write a function `is_palindrome(text)` that returns `True` if the text reads the same backwards, and `False` if not. Ignore spaces and letter case.
    zh-TW: 請寫一個函式 `is_palindrome(text)`，如果文字正著讀和倒著讀都一樣，回傳 `True`，否則回傳 `False`。比較時忽略空格和大小寫。
    zh-CN: 请写一个函数 `is_palindrome(text)`，如果文本正着读和倒着读都一样，返回 `True`，否则返回 `False`。比较时忽略空格和大小写。
  cases:
    - call: is_palindrome('Top spot')
      expect: True
    - call: is_palindrome('python')
      expect: False
    - call: is_palindrome('Never odd or even')
      expect: True
    - call: is_palindrome('abca')
      expect: False
  solution: |
    def is_palindrome(text):
        letters = text.replace(' ', '').lower()
        return letters == letters[::-1]
  wrong: |
    def is_palindrome(text):
        return text == text[::-1]
  hints:
    - en: "First make a clean copy: small letters, no spaces."
      zh-TW: 先整理文字：轉成小寫，並去掉所有空格。
      zh-CN: 先整理文本：转成小写，并去掉所有空格。
    - en: A slice with a step of -1 reverses a string.
      zh-TW: 步長為 -1 的切片可以把字串反轉。
      zh-CN: 步长为 -1 的切片可以把字符串反转。
  explanation:
    en: "First remove what should not count: spaces and capitals. `[::-1]` reverses the rest, and `==` gives `True` or `False`."
    zh-TW: 先排除空格和大小寫的影響，再用 `[::-1]` 把字串反轉。`==` 比較的結果就是 `True` 或 `False`。
    zh-CN: 先排除空格和大小写的影响，再用 `[::-1]` 把字符串反转。`==` 比较的结果就是 `True` 或 `False`。

- key: extension
  kind: write
  difficulty: 5
  idea: splitting
  question:
    en: Write a function `extension(filename)` that returns what follows the last dot, in small letters. With no dot, it returns `''`. You may need `if '.' not in filename:`, which runs the lines indented below it only when there is no dot.
    zh-TW: 請寫一個函式 `extension(filename)`，回傳最後一個點之後的文字，並轉成小寫。如果沒有點，就回傳 `''`。你可能會用到 `if '.' not in filename:`，它下方縮排的程式只在沒有句點時才會執行。
    zh-CN: 请写一个函数 `extension(filename)`，返回最后一个点之后的文本，并转成小写。如果没有点，就返回 `''`。你可能会用到 `if '.' not in filename:`，它下面缩进的代码只在没有点号时才会运行。
  cases:
    - call: extension('photo.JPG')
      expect: 'jpg'
    - call: extension('backup.tar.gz')
      expect: 'gz'
    - call: extension('README')
      expect: ''
    - call: extension('notes.')
      expect: ''
  solution: |
    def extension(filename):
        if '.' not in filename:
            return ''
        return filename.split('.')[-1].lower()
  wrong: |
    def extension(filename):
        return filename.split('.')[-1].lower()
  hints:
    - en: "There are three situations: no dot, one dot and several."
      zh-TW: 有三種情況：沒有點、一個點、好幾個點。
      zh-CN: 有三种情况：没有点、一个点、好几个点。
    - en: Test for a dot with `in`. Then `split` or `rfind` finds the last part.
      zh-TW: 先用 `in` 檢查有沒有點，再用 `split` 或 `rfind` 找出最後一段。
      zh-CN: 先用 `in` 检查有没有点，再用 `split` 或 `rfind` 找出最后一段。
  explanation:
    en: "`split('.')[-1]` is the part after the last dot. With no dot, that would be the whole name, so this case is handled first."
    zh-TW: "`split('.')[-1]` 是最後一個句點之後的部分。沒有句點時它會是整個檔名，所以要先處理這種情況。"
    zh-CN: "`split('.')[-1]` 是最后一个点号之后的部分。没有点号时它会是整个文件名，所以要先处理这种情况。"
