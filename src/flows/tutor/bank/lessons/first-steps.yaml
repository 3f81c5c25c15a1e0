# Model-written. `turnstate check-bank` runs every example.
- en: A program is a list of instructions, which Python follows from top to bottom. `print` shows one line. Text goes in quotes, and a comma between two things shows as a space.
  zh-TW: 程式就是一連串的指令，Python 會由上往下逐行執行。`print` 會印出一行。文字要放在引號裡；用逗號隔開的兩樣東西，印出來中間會空一格。
  zh-CN: 程序就是一连串的指令，Python 会从上往下逐行运行。`print` 会输出一行。文本要放在引号里；用逗号隔开的两项内容，输出时中间会空一格。

- code: |
    print('Good evening')
    print('Room', 12)
  output: |
    Good evening
    Room 12

- en: A variable is a name for a value, and `=` stores the value. `input()` reads one line that the user types. It always gives text, which `+` would only join, so use `int(...)` to get a number that you can add.
  zh-TW: 變數是替值取的名字，用 `=` 把值存進去。`input()` 會讀取使用者輸入的一行。讀到的一定是文字，用 `+` 只會接在一起；想做加法，要先用 `int(...)` 轉成數字。
  zh-CN: 变量是给值起的名字，用 `=` 把值存进去。`input()` 会读取用户输入的一行。读到的一定是文本，用 `+` 只会拼在一起；想做加法，要先用 `int(...)` 转成数字。

- code: |
    name = input()
    age = int(input())
    print(name, 'will be', age + 1)
  input: |
    Mei
    12
  output: |
    Mei will be 13

- en: When a question asks for a program, send only the code. I will run it and do the typing for it.
  zh-TW: 題目要你寫程式時，只要送出程式碼就好。我會執行它，並代替使用者輸入。
  zh-CN: 题目让你写程序时，只要发送代码就行。我会运行它，并代替用户输入。
