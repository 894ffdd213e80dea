"""Why a program does not compile, and what a judge might refuse although we accept it."""

WORDS = {
    "source_limit": ("A program may be at most {kilobytes} KB long.", "程序最长 {kilobytes} KB。"),
    "no_compiler": (
        "No compiler for {language} was found. Install {tools}, and put it on PATH.",
        "没有找到 {language} 的编译器。请安装 {tools}，并把它加入 PATH。",
    ),
    "ran_ok": (
        "The program ran. No problem is chosen, so its output is not judged.",
        "运行完毕。没有选题目，所以不判断对错。",
    ),
    "ran_crash": ("The program crashed.", "程序运行出错。"),
    "ran_timeout": (
        "The program was stopped after {seconds} s.",
        "程序运行了 {seconds} 秒还没结束，已停止。",
    ),
    "ran_runaway": ("The program printed too much, and was stopped.", "程序的输出太多，已停止。"),
    "ran_stack": (
        "The recursion went deeper than a browser allows.",
        "递归的深度超过了浏览器的上限。",
    ),
    "ran_memory": (
        "The program needs more memory than it has here.",
        "程序所需的内存超过了这里的上限。",
    ),
    "fault_empty": ("The program is empty.", "程序是空的。"),
    "fault_other": (
        "The compiler does not accept this. It says: {text}",
        "编译器不接受这里的写法。它的原话是：{text}",
    ),
    "fault_full_width": (
        "{mark} is a full-width character. Switch the keyboard to English and type {meant}",
        "“{mark}”是中文全角字符，请切换到英文输入法，改成 {meant}",
    ),
    "fault_semicolon": ("A semicolon (;) is missing.", "缺少分号（;）。"),
    "fault_mark": ("A {mark} is missing.", "缺少 {mark}。"),
    "fault_unclosed": ("This {mark} is never closed.", "这里的 {mark} 没有配对的右括号。"),
    "fault_open_brace": (
        "A closing brace is missing, here or above.",
        "这里或前面少了一个右花括号。",
    ),
    "fault_extra_brace": (
        "There is one closing brace too many, here or above.",
        "这里或前面多了一个右花括号。",
    ),
    "fault_quote": ("A quotation mark is never closed.", "引号没有配对。"),
    "fault_undeclared": (
        "{name} is not declared. Check its spelling, and that it is declared above this line.",
        "{name} 没有声明。请检查拼写，以及是否在这一行之前声明过。",
    ),
    "fault_no_include": (
        "{name} needs #include <{header}>.",
        "使用 {name} 需要 #include <{header}>。",
    ),
    "fault_no_std": (
        "Write std::{name}, or put “using namespace std;” after the includes.",
        "请写成 std::{name}，或在头文件之后加上“using namespace std;”。",
    ),
    "fault_no_header": (
        "There is no header called {name}. Check its spelling.",
        "没有名为 {name} 的头文件，请检查拼写。",
    ),
    "fault_no_main": (
        "There is no main function, and no function of a LeetCode problem's name.",
        "没有 main 函数，也没有力扣题目要求的那个函数。",
    ),
    "fault_undefined": (
        "{name} is used, but defined nowhere. Check its spelling.",
        "用到了 {name}，却没有它的定义，请检查拼写。",
    ),
    "fault_twice": ("{name} is defined twice.", "{name} 重复定义了。"),
    "fault_arguments": (
        "This call has the wrong number of arguments.",
        "调用函数时，参数的个数不对。",
    ),
    "fault_assignment": (
        "What stands left of = cannot be assigned to. To compare, write ==.",
        "= 左边的内容不能被赋值。如果是比较，请写 ==。",
    ),
    "fault_else": (
        "This else belongs to no if. Look for missing braces, or a semicolon right after the if.",
        "这个 else 没有对应的 if。请检查是否漏了花括号，或 if 后面多了分号。",
    ),
    "fault_python_2": (
        "This is Python 2. In Python 3, write print(...).",
        "这是 Python 2 的写法，Python 3 要写成 print(...)。",
    ),
    "fault_indentation": (
        "The indentation is wrong, or mixes tabs and spaces.",
        "缩进不对，或者混用了制表符和空格。",
    ),
    "unsupported_exceptions": (
        "C++ exceptions (try and throw) cannot be compiled in the page. The program may be right even so.",
        "网页里无法编译 C++ 异常（try 和 throw）。这不代表程序有错。",
    ),
    "unsupported_here": ("The program could not be run here.", "程序没能在这里运行。"),
    "unsupported_java": ("Java cannot run in the page.", "网页里不能运行 Java。"),
    "unsupported_header": (
        "The header {name} is not available here. The program may be right even so.",
        "这里没有头文件 {name}。这不代表程序有错。",
    ),
    "unsupported_name": (
        "{name} is not available here. If your compiler has it, the program may be right even so.",
        "这里没有 {name}。如果你的编译器支持它，这不代表程序有错。",
    ),
    "unsupported_gcc": (
        "Only GCC accepts this, and the compiler here is clang. The program may be right even so.",
        "这种写法只有 GCC 接受，而这里的编译器是 clang。这不代表程序有错。",
    ),
    "unsupported_size": (
        "The arrays need more memory than a program has here. Most judges would refuse them too.",
        "数组所需的内存超过了这里的上限，多数评测机也不会接受。",
    ),
    "unsupported_slow": (
        "The compiler ran out of time or memory. The program may be right even so.",
        "编译器超时或内存不足。这不代表程序有错。",
    ),
    "habit_main": (
        "Many judges accept only “int main”, ending in “return 0;”.",
        "很多评测机只接受“int main”，并以“return 0;”结束。",
    ),
    "habit_windows": (
        "{name} works only with some Windows compilers. Most judges refuse it.",
        "{name} 只在部分 Windows 编译器上可用，多数评测机不接受。",
    ),
    "habit_gets": (
        "Newer compilers no longer have {name}. Use fgets or scanf.",
        "较新的编译器已经没有 {name} 了，请改用 fgets 或 scanf。",
    ),
    "habit_system": (
        "{name}(…) does nothing here. An online judge would fail the program for it.",
        "{name}(…) 在这里不起作用。交到在线评测机上会因此出错。",
    ),
    "habit_freopen": (
        "{name} does nothing here. On an online judge the program would read nothing, or print nothing.",
        "{name} 在这里不起作用。交到在线评测机上，程序会读不到输入或没有输出。",
    ),
    "habit_no_include": (
        "{name} needs #include <{header}>. Without it, a judge may not compile the program.",
        "使用 {name} 需要 #include <{header}>，否则在评测机上可能编译失败。",
    ),
    "habit_undeclared": (
        "{name} is called before it is declared, which newer compilers refuse.",
        "{name} 在声明之前就被调用了，较新的编译器不接受这种写法。",
    ),
    "habit_no_return": (
        "This function may end without returning a value. If it does, the program crashes on many judges; add a return, or make it void.",
        "这个函数可能没有返回值就结束，一旦如此，在很多评测机上会运行出错。请补上 return，或改成 void。",
    ),
    "habit_taken_name": (
        "The standard library has a {name} too, so newer compilers refuse yours. Rename it.",
        "标准库里也有 {name}，较新的编译器会因重名而报错，请换个名字。",
    ),
    "habit_loop_variable": (
        "{name} is used after the loop that declares it, which only Visual C++ 6 allows. Declare it before the loop.",
        "{name} 在定义它的 for 循环结束后仍被使用，只有 Visual C++ 6 允许这样写。请在循环之前定义它。",
    ),
    "habit_format": (
        "The format does not fit the value's type: an int takes %d, and a long long takes %lld.",
        "格式符和值的类型不一致：int 要用 %d，long long 要用 %lld。",
    ),
    "habit_not_const": (
        "Some compilers refuse a comparison that is not const. Write “bool operator<(const T &other) const”.",
        "有的编译器不接受不带 const 的比较运算符，请写成“bool operator<(const T &other) const”。",
    ),
    "habit_cpp20": (
        "This needs C++20, which many judges do not have.",
        "这种写法需要 C++20，很多评测机还不支持。",
    ),
    "habit_odd_space": (
        "There are special spaces here, as in code that is copied from a web page. A judge will refuse them.",
        "这里有特殊的空白字符（从网页复制的代码常有），评测机会因此编译失败。",
    ),
    "no_sandbox": (
        "Marking runs other people's programs, and this machine has no sandbox for them. Mark the class in the page, which is safe, or on Linux install bubblewrap. To run them with your own rights all the same, add --no-sandbox.",
        "批改要运行别人的程序，而这台机器上没有可用的沙箱。请在网页里批改（那是安全的），或在 Linux 上安装 bubblewrap。如果仍要以你自己的权限运行它们，请加上 --no-sandbox。",
    ),
    "ran_waiting": ("The program is waiting for input.", "程序正在等待输入。"),
    "fault_unknown": (
        "The compiler does not accept the program; see its own message.",
        "编译器不接受这个程序，请看它的原始信息。",
    ),
    "fault_signature": (
        "The function cannot be called as LeetCode calls it. Check its types, and that it is public.",
        "这个函数没法按力扣的方式调用。请检查它的类型，以及是否写在 public 之下。",
    ),
    "fault_for": (
        "A semicolon is missing, or a comma stands for one. A for needs two, as in for (i = 0; i < n; i++).",
        "缺少分号，或者把分号写成了逗号。for 里要有两个分号，如 for (i = 0; i < n; i++)。",
    ),
    "fault_conflict": (
        "{name} does not match how it was declared or called above. Give it the same types there, or declare it before its first use.",
        "{name} 和前面的声明或调用不一致。请让两处的类型相同，或在第一次使用之前先声明。",
    ),
    "fault_ambiguous": (
        "{name} has two meanings here. Rename yours.",
        "{name} 在这里有两种含义，请给你的那个换个名字。",
    ),
    "fault_subscript": (
        "What stands before the brackets is no array, has fewer dimensions, or gets an index that is no whole number. A variable may hide an array of the same name.",
        "方括号前面的不是数组、维数不够，或者下标不是整数。也可能是同名变量遮住了数组。",
    ),
    "fault_no_member": (
        "This type has no member called {name}. Check its spelling.",
        "这个类型没有叫 {name} 的成员，请检查拼写。",
    ),
    "fault_dot": (
        "What stands before the . or -> is of the wrong kind: a structure takes . and a pointer takes ->",
        "“.”或“->”前面的类型不对：结构体用“.”，指针用“->”。",
    ),
    "fault_arrows": (
        "The arrows point the wrong way, or the value cannot be printed: cin takes >> and cout takes <<",
        "箭头方向反了，或者这个值不能直接输出：cin 用 >>，cout 用 <<。",
    ),
    "fault_operands": (
        "This operator does not work on values of these types.",
        "这个运算符不能用于这两种类型的值。",
    ),
    "fault_call": (
        "The arguments of this call are not of the number or the types that it takes.",
        "这次调用的参数个数或类型不对。",
    ),
    "fault_size": (
        "The size of this array must be a constant, such as one from #define.",
        "这个数组的大小必须是常量，比如用 #define 定义的数。",
    ),
    "fault_bounds": (
        "Every size of an array but the first must be given, as in int a[][8].",
        "数组除第一维外都必须写明大小，如 int a[][8]。",
    ),
    "fault_initialisers": (
        "There are more values in the braces than the array has room for.",
        "花括号里的值比数组的容量多。",
    ),
    "fault_jump": (
        "This {name} is not inside a loop. Look for missing braces, or a semicolon right after the loop's brackets.",
        "这个 {name} 不在循环里。请检查是否漏了花括号，或循环的圆括号后面多了分号。",
    ),
    "fault_void": (
        "A void function has no value to return or to use.",
        "void 函数不能返回值，也没有值可用。",
    ),
    "fault_return": ("This function must return a value.", "这个函数必须返回一个值。"),
    "fault_constant": ("A constant cannot be changed.", "常量不能被修改。"),
    "fault_not_function": (
        "What stands before the round brackets is no function. An array takes [ ], and a variable may hide a function of the same name.",
        "圆括号前面的不是函数。数组要用 [ ]；也可能是同名变量遮住了函数。",
    ),
    "fault_types": (
        "This value is not of the type that is needed here.",
        "这个值的类型和这里需要的不一致。",
    ),
    "fault_directive": (
        "This line begins with # but is mistyped. Write, for example, #include <stdio.h>",
        "这一行以 # 开头，但写错了。正确的写法如 #include <stdio.h>",
    ),
    "fault_bracket": ("The brackets on this line do not match.", "这一行的括号不配对。"),
    "fault_syntax": (
        "Something is missing or out of place here: look at the brackets, commas and operators of this line and the one above.",
        "这里缺了或多了什么：请检查这一行和上一行的括号、逗号和运算符。",
    ),
    "warning_assignment": (
        "This condition assigns with =. To compare, write ==.",
        "这个条件里的 = 是赋值。如果是比较，请写 ==。",
    ),
    "warning_address": (
        "scanf needs the address of a variable: write & before it.",
        "scanf 需要变量的地址：请在变量前加 &。",
    ),
    "warning_empty_body": (
        "A semicolon right after the brackets ends this statement, so it has no body.",
        "圆括号后面紧跟的分号结束了这条语句，它的主体是空的。",
    ),
    "warning_indentation": (
        "Only one statement belongs to this branch or loop, whatever the indentation. Braces may be missing.",
        "不管怎么缩进，这个分支或循环都只包含一条语句，可能漏了花括号。",
    ),
    "warning_chain": (
        "A comparison such as 0 <= x < n does not test a range. Write 0 <= x && x < n.",
        "0 <= x < n 这样的写法不是在判断范围，请写成 0 <= x && x < n。",
    ),
    "warning_no_effect": (
        "This statement has no effect. To assign, write = and not ==.",
        "这条语句没有任何作用。如果是赋值，请写 =，不是 ==。",
    ),
    "warning_memset": (
        "This size is not that of the whole array in bytes, or the arguments are in the wrong order.",
        "这里的大小不是整个数组的字节数，或者参数的顺序写错了。",
    ),
}
