# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: hello
  kind: write
  difficulty: 1
  idea: printing
  question:
    en: Write a program of one line that prints `Hello`.
    zh-TW: 請寫一行程式，印出 `Hello`。
    zh-CN: 请写一行代码，输出 `Hello`。
  cases:
    - prints: Hello
  solution: |
    print('Hello')
  wrong: |
    print(Hello)
  hints:
    - en: Start with the word `print`, in small letters, and put what to show in round brackets.
      zh-TW: 先寫小寫的 `print`，再把要顯示的內容放進小括號。
      zh-CN: 先写小写的 `print`，再把要显示的内容放进圆括号。
    - en: Text needs quotes around it. `print('Bye')` prints `Bye`.
      zh-TW: 文字前後要加引號。例如 `print('Bye')` 會印出 `Bye`。
      zh-CN: 文本两边要加引号。比如 `print('Bye')` 会输出 `Bye`。
  explanation:
    en: "`print` shows what is between its brackets. The quotes mark `Hello` as text, and are not shown."
    zh-TW: "`print` 會顯示括號裡的內容。引號表示 `Hello` 是一段文字，引號本身不會印出來。"
    zh-CN: "`print` 会显示括号里的内容。引号表示 `Hello` 是一段文本，引号本身不会输出。"

- key: missing-quotes
  kind: fix
  difficulty: 1
  idea: printing
  question:
    en: This program should print `Good morning`, but Python cannot read it.
    zh-TW: 這段程式應該印出 `Good morning`，但 Python 看不懂。
    zh-CN: 这段代码应该输出 `Good morning`，但 Python 读不懂。
  code: |
    print(Good morning)
  cases:
    - prints: Good morning
  solution: |
    print('Good morning')
  wrong: |
    print('Good' 'morning')
  hints:
    - en: Python cannot tell that these two words are text.
      zh-TW: Python 看不出這兩個單字是文字。
      zh-CN: Python 看不出这两个单词是文本。
    - en: Put one quote `'` before the first word, and one after the last.
      zh-TW: 在第一個單字前面和最後一個單字後面，各加一個引號 `'`。
      zh-CN: 在第一个单词前面和最后一个单词后面，各加一个引号 `'`。
  explanation:
    en: Without quotes, Python takes words for names of things. Between quotes, they are text, spaces included.
    zh-TW: 沒有引號時，Python 會把單字當成名稱；放進引號才是文字，中間的空格也算在內。
    zh-CN: 没有引号时，Python 会把单词当成名称；放进引号才是文本，中间的空格也算在内。

- key: which-prints
  kind: choice
  difficulty: 1
  idea: printing
  question:
    en: Which line prints `Hi`?
    zh-TW: 哪一行會印出 `Hi`？
    zh-CN: 哪一行会输出 `Hi`？
  choices:
    - "`print(Hi)`"
    - "`Print('Hi')`"
    - "`print('Hi')`"
    - "`print 'Hi'`"
  answer: C
  hints:
    - en: "Look at three things: the capital letters, the brackets and the quotes."
      zh-TW: 注意三件事：大小寫、括號和引號。
      zh-CN: 注意三点：大小写、括号和引号。
    - en: "`print` is all in small letters, and text needs both the brackets and the quotes."
      zh-TW: "`print` 全部都是小寫，而且括號和引號缺一不可。"
      zh-CN: "`print` 全部是小写，而且括号和引号缺一不可。"
  explanation:
    en: "Python is strict: `print` is in small letters, the brackets hold what to show, and the quotes mark it as text."
    zh-TW: Python 很嚴格：`print` 要小寫，要顯示的內容放在括號裡，文字還要加上引號。
    zh-CN: Python 很严格：`print` 要小写，要显示的内容放在括号里，文本还要加上引号。

- key: two-lines
  kind: write
  difficulty: 1
  idea: lines
  question:
    en: Write a program that prints `Ready` on one line and `Go` on the next.
    zh-TW: 請寫一段程式，第一行印出 `Ready`，第二行印出 `Go`。
    zh-CN: 请写一段代码，第一行输出 `Ready`，第二行输出 `Go`。
  cases:
    - prints: |
        Ready
        Go
  solution: |
    print('Ready')
    print('Go')
  wrong: |
    print('Ready', 'Go')
  hints:
    - en: Each `print` makes one line.
      zh-TW: 每個 `print` 會印出一行。
      zh-CN: 每个 `print` 会输出一行。
    - en: Write two lines of code, each with its own `print`, and send them in one message.
      zh-TW: 寫兩行程式，每行各有一個 `print`，再放在同一則訊息裡送出。
      zh-CN: 写两行代码，每行各有一个 `print`，再放在同一条消息里发送。
  explanation:
    en: Python runs the lines from top to bottom, and each `print` ends its line of output.
    zh-TW: Python 由上往下逐行執行，每個 `print` 印完都會換行。
    zh-CN: Python 从上往下逐行运行，每个 `print` 输出后都会换行。

- key: count-lines
  kind: choice
  difficulty: 1
  idea: lines
  question:
    en: How many lines does this program print?
    zh-TW: 這段程式會印出幾行？
    zh-CN: 这段代码会输出几行？
  code: |
    print('red', 'green')
    print('blue')
  choices: [1, 2, 3]
  answer: 2
  hints:
    - en: Does a comma inside `print` start a new line?
      zh-TW: "`print` 裡面的逗號會換行嗎？"
      zh-CN: "`print` 里面的逗号会换行吗？"
    - en: A comma only adds a space. Count the `print` commands.
      zh-TW: 逗號只會加一個空格。數數看有幾個 `print`。
      zh-CN: 逗号只会加一个空格。数一数有几个 `print`。
  explanation:
    en: Each `print` makes one line. The first shows `red green`, because a comma adds a space, and the second shows `blue`.
    zh-TW: 每個 `print` 印出一行。逗號只會加空格，所以第一行是 `red green`，第二行是 `blue`。
    zh-CN: 每个 `print` 输出一行。逗号只会加空格，所以第一行是 `red green`，第二行是 `blue`。

- key: stored-text
  kind: predict
  difficulty: 1
  idea: variables
  code: |
    drink = 'tea'
    print(drink)
  output: tea
  wrong: drink
  hints:
    - en: The first line stores a value under a name.
      zh-TW: 第一行把一個值存起來，並替它取了名字。
      zh-CN: 第一行把一个值存起来，并给它起了名字。
    - en: "`drink` has no quotes, so Python prints the text stored in it. Quotes are never printed."
      zh-TW: "`drink` 沒有加引號，所以印出的是它存放的文字，而且不帶引號。"
      zh-CN: "`drink` 没有加引号，所以输出的是它存放的文本，而且不带引号。"
  explanation:
    en: "`drink` is a variable that holds the text `tea`. Printing a variable shows its value, not its name."
    zh-TW: "`drink` 是變數，裡面存著文字 `tea`。印出變數時，顯示的是它的值，不是它的名稱。"
    zh-CN: "`drink` 是变量，里面存着文本 `tea`。输出变量时，显示的是它的值，不是它的名称。"

- key: which-stores
  kind: choice
  difficulty: 1
  idea: variables
  question:
    en: Which line stores the number 12 in a variable called `age`?
    zh-TW: 哪一行會把數字 12 存進名為 `age` 的變數？
    zh-CN: 哪一行会把数字 12 存进名为 `age` 的变量？
  choices:
    - "`age = 12`"
    - "`12 = age`"
    - "`'age' = 12`"
    - "`print(age, 12)`"
  answer: A
  hints:
    - en: Storing is done with `=`, and its two sides have different jobs.
      zh-TW: 存值要用 `=`，而且左右兩邊的用途不同。
      zh-CN: 存值要用 `=`，而且左右两边的作用不同。
    - en: The name goes on the left, without quotes.
      zh-TW: 名稱要寫在左邊，而且不加引號。
      zh-CN: 名称要写在左边，而且不加引号。
  explanation:
    en: "`=` stores the value on its right under the name on its left. A name never has quotes."
    zh-TW: "`=` 會把右邊的值存到左邊的名稱裡。名稱不能加引號。"
    zh-CN: "`=` 会把右边的值存到左边的名称里。名称不能加引号。"

- key: echo
  kind: write
  difficulty: 2
  idea: input
  question:
    en: Write a program that reads one word with `input()` and prints it.
    zh-TW: 請寫一段程式，用 `input()` 讀入一個單字，再把它印出來。
    zh-CN: 请写一段代码，用 `input()` 读入一个单词，再把它输出。
  cases:
    - { input: cat, prints: cat }
    - { input: moon, prints: moon }
  solution: |
    word = input()
    print(word)
  wrong: |
    word = input()
    print('word')
  hints:
    - en: You do not know the word in advance. `input()` gives you whatever the user types.
      zh-TW: 你事先不知道是哪個單字。使用者輸入什麼，`input()` 就會給你什麼。
      zh-CN: 你事先不知道是哪个单词。用户输入什么，`input()` 就会给你什么。
    - en: Store it with `word = input()`. On the next line, print the variable, without quotes.
      zh-TW: 先用 `word = input()` 存起來，下一行再印出這個變數，不要加引號。
      zh-CN: 先用 `word = input()` 存起来，下一行再输出这个变量，不要加引号。
  explanation:
    en: "`input()` gives the line that was typed. A variable keeps it, so the same program works for any word."
    zh-TW: "`input()` 會取得使用者輸入的那一行。把它存進變數，不管輸入哪個單字，程式都適用。"
    zh-CN: "`input()` 会得到用户输入的那一行。把它存进变量，不管输入哪个单词，程序都适用。"

- key: welcome
  kind: fix
  difficulty: 2
  idea: input
  question:
    en: This program should welcome the user by name, but it always prints `Welcome name`.
    zh-TW: 這段程式應該用使用者的名字打招呼，卻總是印出 `Welcome name`。
    zh-CN: 这段代码应该用用户的名字打招呼，却总是输出 `Welcome name`。
  code: |
    name = input()
    print('Welcome', 'name')
  cases:
    - { input: Mei, prints: Welcome Mei }
    - { input: Sam, prints: Welcome Sam }
  solution: |
    name = input()
    print('Welcome', name)
  wrong: |
    name = input()
    print('Welcome', 'Mei')
  hints:
    - en: Anything in quotes is printed exactly as it is written.
      zh-TW: 引號裡的內容會原封不動地印出來。
      zh-CN: 引号里的内容会原样输出。
    - en: To print what a variable holds, write its name without quotes.
      zh-TW: 想印出變數存放的值，名稱就不能加引號。
      zh-CN: 想输出变量存放的值，名称就不能加引号。
  explanation:
    en: "`'name'` is just four letters of text. `name`, without quotes, is the variable that holds what was typed."
    zh-TW: "`'name'` 只是四個字母的文字；不加引號的 `name` 才是存著輸入內容的變數。"
    zh-CN: "`'name'` 只是四个字母的文本；不加引号的 `name` 才是存着输入内容的变量。"

- key: input-is-text
  kind: choice
  difficulty: 2
  idea: typed-numbers
  question:
    en: The user types `3` and then `4`. What does this program print?
    zh-TW: 使用者先輸入 `3`，再輸入 `4`。這段程式會印出什麼？
    zh-CN: 用户先输入 `3`，再输入 `4`。这段代码会输出什么？
  code: |
    a = input()
    b = input()
    print(a + b)
  choices: [7, 34, 3 4, 12]
  answer: 34
  hints:
    - en: Does `input()` give a number, or text?
      zh-TW: "`input()` 給的是數字，還是文字？"
      zh-CN: "`input()` 给的是数字，还是文本？"
    - en: It gives text, and `+` joins two texts with nothing between them.
      zh-TW: 它給的是文字，而 `+` 會把兩段文字直接接在一起。
      zh-CN: 它给的是文本，而 `+` 会把两段文本直接拼在一起。
  explanation:
    en: "`input()` always gives text, so `+` joins `'3'` and `'4'` into `34`. To add them as numbers, read each with `int(input())`."
    zh-TW: "`input()` 得到的一定是文字，所以 `+` 把 `'3'` 和 `'4'` 接成 `34`。想當成數字相加，要用 `int(input())` 讀入。"
    zh-CN: "`input()` 得到的一定是文本，所以 `+` 把 `'3'` 和 `'4'` 拼成 `34`。想当成数字相加，要用 `int(input())` 读入。"

- key: add-ten
  kind: write
  difficulty: 2
  idea: typed-numbers
  question:
    en: Write a program that reads a whole number and prints that number plus 10.
    zh-TW: 請寫一段程式，讀入一個整數，印出它加 10 的結果。
    zh-CN: 请写一段代码，读入一个整数，输出它加 10 的结果。
  cases:
    - { input: 5, prints: 15 }
    - { input: 32, prints: 42 }
    - { input: 0, prints: 10 }
  solution: |
    number = int(input())
    print(number + 10)
  wrong: |
    number = input()
    print(number + '10')
  hints:
    - en: "`input()` gives text, which must become a number before you can add to it."
      zh-TW: "`input()` 給的是文字，要先轉成數字才能做加法。"
      zh-CN: "`input()` 给的是文本，要先转成数字才能做加法。"
    - en: Start with `number = int(input())`, then print the sum.
      zh-TW: 第一行寫 `number = int(input())`，再印出相加的結果。
      zh-CN: 第一行写 `number = int(input())`，再输出相加的结果。
  explanation:
    en: "`int(...)` turns the typed text into a whole number. After that, `+` adds instead of joining."
    zh-TW: "`int(...)` 把輸入的文字轉成整數，之後 `+` 就是加法，不再是把文字接起來。"
    zh-CN: "`int(...)` 把输入的文本转成整数，之后 `+` 就是加法，不再是拼接文本。"

- key: add-two
  kind: write
  difficulty: 3
  idea: typed-numbers
  question:
    en: Write a program that reads two whole numbers, one on each line, and prints their sum.
    zh-TW: 請寫一段程式，讀入兩個整數（一行一個），印出它們的和。
    zh-CN: 请写一段代码，读入两个整数（每行一个），输出它们的和。
  cases:
    - { input: "2\n3", prints: 5 }
    - { input: "40\n60", prints: 100 }
  solution: |
    first = int(input())
    second = int(input())
    print(first + second)
  wrong: |
    print(input() + input())
  hints:
    - en: One `input()` reads one line, so you need two of them.
      zh-TW: 一個 `input()` 只讀一行，所以需要兩個。
      zh-CN: 一个 `input()` 只读一行，所以需要两个。
    - en: Store each `int(input())` in a variable of its own, then print the sum of the two.
      zh-TW: 把兩次 `int(input())` 分別存進不同的變數，再印出兩者的和。
      zh-CN: 把两次 `int(input())` 分别存进不同的变量，再输出两者的和。
  explanation:
    en: Each `input()` reads the next line. Both need `int`, or else `+` would join `2` and `3` into `23`.
    zh-TW: 每個 `input()` 會讀取下一行。兩個都要用 `int` 轉換，否則 `+` 會把 `2` 和 `3` 接成 `23`。
    zh-CN: 每个 `input()` 会读取下一行。两个都要用 `int` 转换，否则 `+` 会把 `2` 和 `3` 拼成 `23`。
