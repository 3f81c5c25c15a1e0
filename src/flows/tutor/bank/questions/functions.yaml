# Model-written. `turnstate check-bank` runs every solution, wrong answer and output.
- key: call
  kind: predict
  difficulty: 1
  idea: calling
  code: |
    def double(n):
        return n * 2

    print(double(double(3)) + 1)
  output: 13
  wrong: 7
  hints:
    - en: The inner call runs first.
      zh-TW: 裡面那一層會先執行。
      zh-CN: 里面那一层会先执行。
    - en: Its result becomes the argument of the outer call.
      zh-TW: 它的結果會成為外層呼叫的引數。
      zh-CN: 它的结果会成为外层调用的参数。
  explanation:
    en: The inner call gives 6, the outer call doubles that to 12, and then 1 is added.
    zh-TW: 內層的呼叫得到 6，外層再加倍成 12，最後加 1。
    zh-CN: 内层的调用得到 6，外层再翻倍成 12，最后加 1。

- key: define
  kind: write
  difficulty: 1
  idea: calling
  question:
    en: Write a function `to_seconds` that takes minutes and seconds, in that order, and returns the total number of seconds.
    zh-TW: 請寫一個函式 `to_seconds`，依序接收分鐘數和秒數，回傳總共的秒數。
    zh-CN: 请写一个函数 `to_seconds`，依次接收分钟数和秒数，返回总共的秒数。
  cases:
    - call: to_seconds(2, 30)
      expect: 150
    - call: to_seconds(0, 45)
      expect: 45
    - call: to_seconds(10, 0)
      expect: 600
  solution: |
    def to_seconds(minutes, seconds):
        return minutes * 60 + seconds
  wrong: |
    def to_seconds(minutes, seconds):
        minutes * 60 + seconds
  hints:
    - en: A function starts with `def`, its name, its parameters in brackets, and a colon.
      zh-TW: 定義函式時，依序寫 `def`、名稱、括號裡的參數，最後加上冒號。
      zh-CN: 定义函数时，依次写 `def`、名称、括号里的参数，最后加上冒号。
    - en: Its body is indented, and hands the result back with `return`.
      zh-TW: 函式的內容要縮排，並用 `return` 把結果交回去。
      zh-CN: 函数的内容要缩进，并用 `return` 把结果交回去。
  explanation:
    en: The arguments fill the parameters in order, so minutes come first. `return` hands the result to the caller.
    zh-TW: 傳入的值會依序對應到參數，所以分鐘要寫在前面。`return` 把結果交給呼叫的地方。
    zh-CN: 传入的值会按顺序对应到参数，所以分钟要写在前面。`return` 把结果交给调用方。

- key: print-or-return
  kind: fix
  difficulty: 2
  idea: returning
  question:
    en: This function should return the square of `n`, so that a caller can calculate with it, but the caller gets `None`.
    zh-TW: 這個函式應該回傳 `n` 的平方，讓呼叫它的程式可以繼續計算，但得到的卻是 `None`。
    zh-CN: 这个函数应该返回 `n` 的平方，让调用方可以继续计算，但得到的却是 `None`。
  code: |
    def square(n):
        print(n * n)
  cases:
    - call: square(3) + 1
      expect: 10
    - call: square(5)
      expect: 25
    - call: square(-2)
      expect: 4
  solution: |
    def square(n):
        return n * n
  wrong: |
    def square(n):
        return print(n * n)
  hints:
    - en: Showing a value on the screen does not give it to the caller.
      zh-TW: 把值顯示在螢幕上，並不等於把它交給呼叫的程式。
      zh-CN: 把值显示在屏幕上，并不等于把它交给调用方。
    - en: A function that ends without `return` gives `None`.
      zh-TW: 函式結束時如果沒有 `return`，就會得到 `None`。
      zh-CN: 函数结束时如果没有 `return`，就会得到 `None`。
  explanation:
    en: "`print` only shows a value on the screen. The caller gets what `return` gives, or `None` if there is no `return`."
    zh-TW: "`print` 只是把值顯示在畫面上。呼叫的地方拿到的是 `return` 的值；沒有 `return` 就是 `None`。"
    zh-CN: "`print` 只是把值显示在屏幕上。调用方拿到的是 `return` 的值；没有 `return` 就是 `None`。"

- key: keywords
  kind: predict
  difficulty: 2
  idea: defaults
  code: |
    def total(a, b=2, c=3):
        return a + b * c

    print(total(1), total(1, c=10))
  output: 7 21
  wrong: 7 31
  hints:
    - en: A parameter that gets no argument uses its default.
      zh-TW: 沒有收到引數的參數，會使用預設值。
      zh-CN: 没有传入值的参数，会使用默认值。
    - en: "`c=10` sets only `c`. `b` keeps its default."
      zh-TW: "`c=10` 只設定了 `c`，`b` 仍然是預設值。"
      zh-CN: "`c=10` 只设置了 `c`，`b` 仍然是默认值。"
  explanation:
    en: "The first call uses both defaults: 1 + 2 * 3. The second names `c` and leaves `b` alone: 1 + 2 * 10."
    zh-TW: 第一次呼叫用了兩個預設值：1 + 2 * 3。第二次只指定 `c`，`b` 維持不變：1 + 2 * 10。
    zh-CN: 第一次调用用了两个默认值：1 + 2 * 3。第二次只指定 `c`，`b` 保持不变：1 + 2 * 10。

- key: default
  kind: write
  difficulty: 2
  idea: defaults
  question:
    en: Write a function `repeat` with the parameters `text` and `times`, which returns the text repeated that many times. If `times` is not given, it is 2.
    zh-TW: 請寫一個函式 `repeat`，參數是 `text` 和 `times`，回傳把文字重複 `times` 次的結果。沒有提供 `times` 時，就重複 2 次。
    zh-CN: 请写一个函数 `repeat`，参数是 `text` 和 `times`，返回把文本重复 `times` 次的结果。没有提供 `times` 时，就重复 2 次。
  cases:
    - call: repeat('ab')
      expect: 'abab'
    - call: repeat('x', 3)
      expect: 'xxx'
    - call: repeat('go', times=1)
      expect: 'go'
    - call: repeat('no', 0)
      expect: ''
  solution: |
    def repeat(text, times=2):
        return text * times
  wrong: |
    def repeat(text, times):
        return text * times
  hints:
    - en: A parameter can have a default value.
      zh-TW: 參數可以有預設值。
      zh-CN: 参数可以有默认值。
    - en: Write it in the `def` line, as `name=value`.
      zh-TW: 在 `def` 那一行，用 `名稱=值` 的形式來寫。
      zh-CN: 在 `def` 那一行，用 `名称=值` 的形式来写。
  explanation:
    en: "`times=2` in the `def` line is a default. It is used only when the caller gives no value."
    zh-TW: "`def` 那一行的 `times=2` 是預設值，只有呼叫時沒給值才會用到。"
    zh-CN: "`def` 那一行的 `times=2` 是默认值，只有调用时没传值才会用到。"

- key: no-return
  kind: predict
  difficulty: 2
  idea: returning
  code: |
    def add(a, b):
        total = a + b

    print(add(2, 3))
  output: None
  wrong: 5
  hints:
    - en: What does this function hand back to its caller?
      zh-TW: 這個函式交回了什麼？
      zh-CN: 这个函数交回了什么？
    - en: With no `return`, a call gives Python's value for "nothing".
      zh-TW: 沒有 `return` 時，呼叫的結果是 Python 用來表示「沒有東西」的那個值。
      zh-CN: 没有 `return` 时，调用的结果是 Python 用来表示“什么都没有”的那个值。
  explanation:
    en: The sum is calculated but never returned, so the call gives `None`. The function needs `return total`.
    zh-TW: 總和雖然算出來了，卻沒有回傳，所以呼叫的結果是 `None`。函式裡要加上 `return total`。
    zh-CN: 和虽然算出来了，却没有返回，所以调用的结果是 `None`。函数里要加上 `return total`。

- key: local
  kind: predict
  difficulty: 3
  idea: scope
  code: |
    x = 1

    def change(x):
        x = x + 10
        return x

    y = change(x)
    print(x, y)
  output: 1 11
  wrong: 11 11
  hints:
    - en: There are two variables called `x` here.
      zh-TW: 這裡有兩個名叫 `x` 的變數。
      zh-CN: 这里有两个名叫 `x` 的变量。
    - en: "A parameter is local: assigning to it leaves the outer `x` alone."
      zh-TW: 參數是區域變數，對它賦值不會影響外面的 `x`。
      zh-CN: 参数是局部变量，对它赋值不会影响外面的 `x`。
  explanation:
    en: The `x` inside the function is a separate variable. The outer `x` stays 1, and only the returned 11 comes out.
    zh-TW: 函式裡的 `x` 是另一個變數。外面的 `x` 仍然是 1，傳出來的只有回傳值 11。
    zh-CN: 函数里的 `x` 是另一个变量。外面的 `x` 仍然是 1，传出来的只有返回值 11。

- key: any-number
  kind: write
  difficulty: 3
  idea: many-arguments
  question:
    en: Write a function `product` that takes any number of arguments and returns them multiplied together. With none, it returns 1.
    zh-TW: 請寫一個函式 `product`，可以接收任意個數的引數，回傳它們的乘積。沒有引數時回傳 1。
    zh-CN: 请写一个函数 `product`，可以接收任意个数的参数，返回它们的乘积。没有参数时返回 1。
  cases:
    - call: product(2, 3, 4)
      expect: 24
    - call: product(7)
      expect: 7
    - call: product(1, 2, 3, 4, 5, -1)
      expect: -120
    - call: product()
      expect: 1
  solution: |
    def product(*numbers):
        result = 1
        for n in numbers:
            result *= n
        return result
  wrong: |
    def product(a=1, b=1, c=1):
        return a * b * c
  hints:
    - en: A parameter with `*` before it collects all the arguments in a tuple.
      zh-TW: 在參數前面加上 `*`，就能把所有引數收進一個元組。
      zh-CN: 在参数前面加上 `*`，就能把所有参数收进一个元组。
    - en: Loop over that tuple. A product starts at 1, not 0.
      zh-TW: 用迴圈走訪這個元組。乘積要從 1 開始，不是 0。
      zh-CN: 用循环遍历这个元组。乘积要从 1 开始，不是 0。
  explanation:
    en: "`*numbers` collects all the arguments in a tuple. The result starts at 1, because multiplying by 1 changes nothing."
    zh-TW: "`*numbers` 會把所有引數收集成元組。結果從 1 開始，因為乘以 1 不會改變數值。"
    zh-CN: "`*numbers` 会把所有实参收集成元组。结果从 1 开始，因为乘以 1 不会改变结果。"

- key: stays-inside
  kind: choice
  difficulty: 3
  idea: scope
  question:
    en: What happens when this program runs?
    zh-TW: 執行這段程式會發生什麼事？
    zh-CN: 运行这段代码会发生什么？
  code: |
    def prepare():
        size = 5

    prepare()
    print(size)
  choices:
    - { en: It prints `5`., zh-TW: 印出 `5`。, zh-CN: 输出 `5`。 }
    - { en: It prints `None`., zh-TW: 印出 `None`。, zh-CN: 输出 `None`。 }
    - { en: It prints `size`., zh-TW: 印出 `size`。, zh-CN: 输出 `size`。 }
    - { en: It raises a `NameError`., zh-TW: 引發 `NameError`。, zh-CN: 引发 `NameError`。 }
  answer: D
  hints:
    - en: Where is `size` created, and where is it used?
      zh-TW: "`size` 是在哪裡建立的？又是在哪裡使用的？"
      zh-CN: "`size` 是在哪里创建的？又是在哪里使用的？"
    - en: A variable that is assigned inside a function is gone when the call ends.
      zh-TW: 在函式裡建立的變數，呼叫結束後就消失了。
      zh-CN: 在函数里创建的变量，调用结束后就消失了。
  explanation:
    en: "`size` is local to `prepare`, so the last line does not know the name. To use the value outside, return it."
    zh-TW: "`size` 是 `prepare` 的區域變數，最後一行不認得這個名稱。想在外面使用，就要把值回傳。"
    zh-CN: "`size` 是 `prepare` 的局部变量，最后一行不认识这个名称。想在外面使用，就要把值返回。"

- key: the-rest
  kind: predict
  difficulty: 3
  idea: many-arguments
  code: |
    def describe(first, *others):
        print(first, others)

    describe(1, 2, 3)
  output: 1 (2, 3)
  wrong: 1 [2, 3]
  hints:
    - en: "`first` takes one argument, and the starred parameter takes the rest."
      zh-TW: "`first` 拿走一個引數，其餘的都交給加了星號的參數。"
      zh-CN: "`first` 取走一个实参，其余的都交给带星号的参数。"
    - en: A starred parameter holds a tuple.
      zh-TW: 加了星號的參數是一個元組。
      zh-CN: 带星号的参数是一个元组。
  explanation:
    en: 1 goes to `first`. `*others` collects the remaining arguments in the tuple `(2, 3)`.
    zh-TW: 1 給了 `first`，`*others` 把剩下的引數收集成元組 `(2, 3)`。
    zh-CN: 1 给了 `first`，`*others` 把剩下的实参收集成元组 `(2, 3)`。

- key: base-case
  kind: fix
  difficulty: 4
  idea: returning
  question:
    en: This function should return 1 × 2 × ... × `n`, and 1 when `n` is 0, but it raises a `RecursionError`.
    zh-TW: 這個函式應該回傳 1 × 2 × ... × `n`（`n` 是 0 時回傳 1），卻引發了 `RecursionError`。
    zh-CN: 这个函数应该返回 1 × 2 × ... × `n`（`n` 是 0 时返回 1），却引发了 `RecursionError`。
  code: |
    def factorial(n):
        return n * factorial(n - 1)
  cases:
    - call: factorial(4)
      expect: 24
    - call: factorial(1)
      expect: 1
    - call: factorial(6)
      expect: 720
    - call: factorial(0)
      expect: 1
  solution: |
    def factorial(n):
        if n == 0:
            return 1
        return n * factorial(n - 1)
  wrong: |
    def factorial(n):
        if n == 0:
            return 0
        return n * factorial(n - 1)
  hints:
    - en: When does this function stop calling itself?
      zh-TW: 這個函式什麼時候才會停止呼叫自己？
      zh-CN: 这个函数什么时候才会停止调用自己？
    - en: For the smallest `n`, return the answer without another call.
      zh-TW: 遇到最小的 `n` 時，直接回傳答案，不要再呼叫自己。
      zh-CN: 遇到最小的 `n` 时，直接返回答案，不要再调用自己。
  explanation:
    en: A function that calls itself needs a case in which it does not. Returning 1 for 0 ends the chain of calls.
    zh-TW: 會呼叫自己的函式，必須有一個不再呼叫的情況。在 0 的時候回傳 1，一連串的呼叫才會結束。
    zh-CN: 调用自身的函数，必须有一个不再调用的情况。在 0 的时候返回 1，一连串的调用才会结束。

- key: shared-default
  kind: fix
  difficulty: 4
  idea: defaults
  question:
    en: This function should add `tag` to the end of `tags` and return the list. Without `tags`, each call should start a new list, but tags from earlier calls turn up.
    zh-TW: 這個函式應該把 `tag` 加到 `tags` 的尾端並回傳串列。沒有提供 `tags` 時，每次呼叫都應該從新的串列開始，但之前加過的內容卻一直出現。
    zh-CN: 这个函数应该把 `tag` 加到 `tags` 的末尾并返回列表。没有提供 `tags` 时，每次调用都应该从新的列表开始，但之前加过的内容却一直出现。
  code: |
    def add_tag(tag, tags=[]):
        tags.append(tag)
        return tags
  cases:
    - call: "[add_tag('a'), add_tag('b')]"
      expect: [['a'], ['b']]
    - call: add_tag('y', ['x'])
      expect: ['x', 'y']
    - call: add_tag('z')
      expect: ['z']
  solution: |
    def add_tag(tag, tags=None):
        if tags is None:
            tags = []
        tags.append(tag)
        return tags
  wrong: |
    def add_tag(tag, tags=[]):
        return [tag]
  hints:
    - en: A default value is made once, when `def` runs, and all calls share it.
      zh-TW: 預設值只在執行 `def` 時建立一次，之後每次呼叫都共用它。
      zh-CN: 默认值只在执行 `def` 时创建一次，之后每次调用都共用它。
    - en: Make the default `None`, and create the list inside the function.
      zh-TW: 把預設值改成 `None`，在函式裡面再建立串列。
      zh-CN: 把默认值改成 `None`，在函数里面再创建列表。
  explanation:
    en: A default is made once, when `def` runs, so all calls shared one list. With `None` as the default, each call makes its own.
    zh-TW: 預設值只在執行 `def` 時建立一次，所以每次呼叫都共用同一個串列。改用 `None` 當預設值，就能每次各自建立。
    zh-CN: 默认值只在运行 `def` 时创建一次，所以每次调用都共用同一个列表。改用 `None` 作默认值，就能每次各自创建。

- key: compose
  kind: write
  difficulty: 5
  idea: scope
  question:
    en: Write a function `compose(f, g)` that returns a new function. The new function takes one value, calls `g` on it, calls `f` on the result, and returns that.
    zh-TW: 請寫一個函式 `compose(f, g)`，回傳一個新的函式。新函式接收一個值，先把它傳給 `g`，再把結果傳給 `f`，最後回傳 `f` 的結果。
    zh-CN: 请写一个函数 `compose(f, g)`，返回一个新的函数。新函数接收一个值，先把它传给 `g`，再把结果传给 `f`，最后返回 `f` 的结果。
  cases:
    - call: compose(str, abs)(-5)
      expect: "'5'"
    - call: compose(len, str)(1234)
      expect: 4
    - call: compose(abs, sum)([1, -8])
      expect: 7
  solution: |
    def compose(f, g):
        def composed(value):
            return f(g(value))
        return composed
  wrong: |
    def compose(f, g):
        return lambda value: g(f(value))
  hints:
    - en: A function can be defined inside another, and can use the outer one's parameters.
      zh-TW: 函式裡面可以再定義函式，內層函式能使用外層的參數。
      zh-CN: 函数里面可以再定义函数，内层函数能使用外层的参数。
    - en: Return the inner function itself, with no brackets after its name.
      zh-TW: 回傳內層函式本身，名稱後面不要加括號。
      zh-CN: 返回内层函数本身，名称后面不要加括号。
  explanation:
    en: The inner function remembers `f` and `g`. It is returned without brackets, so that the caller can call it later.
    zh-TW: 內層函式會記住 `f` 和 `g`。回傳時不加括號，交出去的就是函式本身，之後才被呼叫。
    zh-CN: 内层函数会记住 `f` 和 `g`。返回时不加括号，交出去的就是函数本身，之后再被调用。
