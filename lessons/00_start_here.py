# %% [markdown]
r"""
# 00 · Start here

Take a rule so crude that it barely beats tossing a coin. Find another that does well where the first one fails, then another, and let them vote. That is **AdaBoost**, and it turns rules of thumb into an
accurate classifier. By lesson 06 you will have derived every formula in it and written every line. You need basic Python and a little calculus.

By the end of this lesson you can

- run the notebooks, check an answer, read a diagnosis and ask for a hint;
- use all the NumPy that the core of the course needs.

Click the grey cell below and press **Shift + Enter**, which runs a cell and moves on. Every lesson starts with such a set-up cell. Run it first, each time that you open the lesson. If a later cell needs others to be run, it says which.
"""

# %% [markdown] lang="zh" of="d0db0911"
r"""
# 00 · 从这里开始

先找一条粗糙的规则，只比抛硬币好一点点。再找一条，专在前一条出错的地方表现好；如此找下去，最后让它们投票。这就是 **AdaBoost**，它能把一堆粗略的经验规则变成一个准确的分类器。学到第 06 课，其中的每个公式你都推导过，每行代码你都亲手写过。你只需要会基础的 Python 和一点微积分。

学完本课，你将能够：

- 运行笔记本、检查答案、读懂诊断、获取提示；
- 使用核心课程所需的全部 NumPy 知识。

点击下面灰色的单元格，按 **Shift + Enter** 运行它并跳到下一格。每一课都以这样一个初始化单元格开头，每次打开笔记本都要先运行它。后面的单元格如果还需要先运行别的单元格，会告诉你是哪几个。
"""

# %% role="setup"
from adaboost_course.views.playground import Booster, Gauges, playground, replay

# %% [markdown]
r"""
This is your map. A bead fills when an exercise passes its check, and stays filled after you close everything. Run this cell again whenever you want to know what comes next.
"""

# %% [markdown] lang="zh" of="29ad5fdb"
r"""
这是你的路线图。每通过一道练习，就点亮一颗珠子；关掉程序再打开，记录依然在。想知道下一步做什么，随时再运行一次这个单元格。
"""

# %%
progress()

# %% [markdown]
r"""
## Where you are going

The task is to tell the blue circles from the orange triangles. The only tool is a **stump**: one straight cut across one axis, which calls one side blue and the other orange.
AdaBoost adds one stump in each **round**, and the black line is the boundary that their vote makes.

**Guess first.** No single cut can separate a disc from the ring around it. Can a vote among cuts?

Run the next two cells; you need not read them. Drag the round back to 0, then press **Step** a few times, and then play ▶.
"""

# %% [markdown] lang="zh" of="651e829b"
r"""
## 先看看终点

任务是把蓝色圆点和橙色三角分开。唯一的工具是**决策树桩**（stump，简称树桩）：垂直于某条坐标轴直直地切一刀，一边算蓝色，另一边算橙色。AdaBoost 每一**轮**（round）添加一个树桩，它们投票得出的边界用黑线画出。

**先猜一猜**：只切一刀，不可能把圆盘和围着它的圆环分开。切很多刀再投票，行不行？

运行下面两个单元格（不必读懂其中的代码）。把轮次拖回 0，按几次**下一步**，再点击播放 ▶。
"""

# %% only="self-study"
import adaboost_ref as ref  # finished versions of the functions that you will write

gauges = Gauges(
    ref.ensemble_scores, ref.exponential_loss, ref.weights_from_scores, ref.error_bound, ref.weighted_error
)
booster = Booster(ref.fit_adaboost, ref.staged_errors, gauges)

# %% only="self-study"
playground(booster)

# %% only="assignment" record="recording"
import adaboost_ref as ref

gauges = Gauges(*(getattr(ref, name) for name in Gauges._fields))
recording = Booster(ref.fit_adaboost, ref.staged_errors, gauges).on_shape("ring", 30)

# %% only="assignment"
replay(recording)

# %% [markdown]
r"""
It can. Three things are worth noticing, and each will get a lesson.

- **Points change size.** Those that the latest stump got wrong (dark rims) grow, so the next stump pays them more attention. These are the *sample weights* (lessons 02 and 04).
- **Stumps are not equally loud.** The bars at the lower right are their *votes* (lesson 03).
- **The error jumps about, but the curve above it only falls.** That curve is the *exponential loss*, and it is the reason that all this works (lesson 05).

## Your first exercise

An exercise is a function with a gap, followed by a cell that checks it. This one is easy, so use it to see what a *wrong* answer looks like.

### Exercise: `count_positive` (1 point)

`values` is a one-dimensional array of numbers. Return how many of them are greater than 0. For `[3, -1, 2]` that is 2.

1. Replace `raise NotImplementedError()` with `return len(values > 0)`, which is wrong. Run that cell, then the check below it. You get the smallest input that fails, what was expected, what you returned, and a question about the mistake that you seem to have made.
2. Now try `return np.sum(values >= 0)`, and run both cells again. Nearly: read what the check says about it.
3. Put it right.
"""

# %% [markdown] lang="zh" of="351b8621"
r"""
可以。有三件事值得留意，后面各有专门的课来讲。

- **点的大小在变**。被最新的树桩分错的点（带深色边框）会变大，下一个树桩就会更重视它们。这是**样本权重**（sample weight，第 02、04 课）。
- **树桩说话的分量不同**。右下角的柱子是它们的**投票权重**（vote，第 03 课）。
- **错误率上下跳动，它上方的那条曲线却只降不升**。那是**指数损失**（exponential loss），整个方法之所以有效，原因就在这里（第 05 课）。

## 第一道练习

每道练习是一个留了空的函数，后面跟着一个用来检查的单元格。这一道很简单，正好用来看看**答错**时会发生什么。

### 练习：`count_positive`（1 分）

`values` 是一维的数值数组。返回其中大于 0 的数有几个。例如 `[3, -1, 2]` 的答案是 2。

1. 把 `raise NotImplementedError()` 换成 `return len(values > 0)`（这是错的）。运行这个单元格，再运行下面的检查。你会看到最小的出错输入、期望的结果、你返回的结果，以及针对你可能犯的错误提出的一个问题。
2. 再试试 `return np.sum(values >= 0)`，把两个单元格重新运行一遍。只差一点了，读一读检查是怎么说的。
3. 把它改对。
"""

# %% task="count_positive"

# %% [markdown]
r"""
Stuck? Ask for a hint. In self-study each run of this cell shows one more: the idea, the formula, then an outline. In an assignment you get the idea only. Hints cost nothing.
"""

# %% [markdown] lang="zh" of="00fdf3db"
r"""
卡住了可以看提示。自学时，每运行一次这个单元格就多给一条：先是思路，再是公式，最后是代码框架。作业中只提供思路。看提示不扣分。
"""

# %%
hint("count_positive")

# %% [markdown]
r"""
### How marks work

Your function is tried on a few examples and on many generated inputs, all of the kind that the exercise describes. In an assignment, `check` runs the examples, and the rest are run after you hand in.

| Result | Marks |
|:--|:--|
| Every input is right | full |
| Only *edge cases* are wrong: a tie, a zero, an empty list | half, as in step 2 |
| An ordinary input is wrong | none |

Any method that gives the right result is right, loops included. `return` the result, since printing is not enough, and leave the arguments unchanged. Where an exercise builds on an earlier function, it is checked with a
correct version of that function, so one slip costs you only once.

## The NumPy that you need

Before you run each cell, say to yourself what it will print.

### Arrays, shapes and axes

Data lives in a table `X`, with a row for each **sample** and a column for each **feature**. Its `shape` is (rows, columns). Indices start at 0, and `:` means "all".
Functions such as `sum`, `mean`, `max` and `min` take an `axis`, and **the axis that you name is the one that disappears**: `axis=0` collapses the rows, which leaves one number for each column, and `axis=1` collapses the columns.
"""

# %% [markdown] lang="zh" of="bd5b21a9"
r"""
### 怎样计分

你的函数会在几个示例和许多自动生成的输入上接受检验，这些输入都符合题目的描述。在作业中，`check` 只运行示例，其余的在提交之后运行。

| 结果 | 得分 |
|:--|:--|
| 所有输入都正确 | 满分 |
| 只有**边界情形**出错，如平局、零、空列表 | 一半，就像上面的第 2 步 |
| 有普通的输入出错 | 零分 |

只要结果正确，用什么方法都行，写循环也可以。结果要用 `return` 返回，只打印是不够的；也不要修改传入的参数。如果一道练习要用到前面写过的函数，检查时会换上那个函数的正确版本，所以一处失误只扣一次分。

## 你需要的 NumPy

运行每个单元格之前，先在心里说出它会打印什么。

### 数组、形状和轴

数据放在表格 `X` 里，每行是一个**样本**（sample），每列是一个**特征**（feature）。它的形状 `shape` 是（行数，列数）。下标从 0 开始，`:` 表示“全部”。`sum`、`mean`、`max`、`min` 等函数都有 `axis` 参数：**指定哪条轴，哪条轴就消失**。`axis=0` 把各行合并，每列剩下一个数；`axis=1` 则把各列合并。
"""

# %%
X = np.array([[1, 10], [4, 30], [2, 20]])

print(X.shape, len(X))
print(X[0], X[:, 1])  # the first row, and the second column
print(X[:2].shape, X.T.shape)  # the first two rows, and the table turned on its side
print(X.sum(), X.sum(axis=0), X.sum(axis=1))
print(np.zeros(3), np.full(3, 0.5), np.arange(3))  # three ways to make an array

# %% [markdown]
r"""
### Exercise: `column_ranges` (1 point)

`X` has shape `(n, d)`, with at least one row and one column. Return `d` numbers: each column's largest value minus its smallest. For the table above that is `[3, 20]`.
"""

# %% [markdown] lang="zh" of="ffeb14e9"
r"""
### 练习：`column_ranges`（1 分）

`X` 的形状为 `(n, d)`，至少有一行一列。返回 `d` 个数：每一列的最大值减去最小值。对上面的表格，答案是 `[3, 20]`。
"""

# %% task="column_ranges"

# %% [markdown]
r"""
### Masks and `np.where`

Arithmetic, and functions such as `np.exp`, `np.log` and `np.sqrt`, act on every entry at once. So do comparisons, which give a **mask**: an array of `True` and `False`.
A mask can count, select or choose. Combine masks with `&`, `|` and `~`, never with `and`, `or` and `not`.
"""

# %% [markdown] lang="zh" of="e4190a41"
r"""
### 掩码与 `np.where`

算术运算以及 `np.exp`、`np.log`、`np.sqrt` 等函数，都同时作用于每个元素。比较运算也一样，得到的是**掩码**（mask），即由 `True` 和 `False` 组成的数组。掩码可以用来计数、筛选和二选一。组合掩码要用 `&`、`|` 和 `~`，不能用 `and`、`or` 和 `not`。
"""

# %%
temperatures = np.array([18, 25, 31, 22])
warm = temperatures > 24

print(warm)
print(warm.sum(), warm.mean())  # how many, and what share
print(temperatures[warm], temperatures[~warm])
print(temperatures[warm & (temperatures < 30)])
print(np.where(warm, 100, 0))  # one value where it is True, another where it is False

# %% [markdown]
r"""
### `@` and broadcasting

`a @ b` multiplies matching entries and adds them up: a weighted sum. With a table on the right, you get one weighted sum for each column.

When shapes differ, NumPy **broadcasts**: it lines the shapes up from the right, and repeats any axis that is missing or has length 1. That is handy, and it hides a trap.
A column of shape `(3, 1)` and a flat array of shape `(3,)` give no error together. They give a 3 × 3 table.
"""

# %% [markdown] lang="zh" of="bf82d310"
r"""
### `@` 与广播

`a @ b` 把对应元素相乘再相加，也就是加权求和。右边是表格时，每一列得到一个加权和。

形状不同时，NumPy 会做**广播**（broadcasting）：把两个形状从右边对齐，缺少的轴或长度为 1 的轴会自动重复。这很方便，但也藏着陷阱：形状为 `(3, 1)` 的列与形状为 `(3,)` 的一维数组一起运算并不报错，而是得到一个 3 × 3 的表格。
"""

# %%
amounts = np.array([2, 0, 1])

print(amounts @ np.array([5, 7, 3]))  # 2·5 + 0·7 + 1·3
print(amounts @ X)
print(X - np.array([1, 10]))  # one row, subtracted from every row

column = amounts[:, None]  # None adds an axis of length 1
print(column.shape, (column * amounts).shape)  # the trap

# %% [markdown]
r"""
### Order

`np.unique` gives the distinct values, sorted. `np.argsort` gives the *positions* that would sort an array, so you can put a second array in the same order, and `np.argmin` gives the position of the
smallest value. `np.cumsum` keeps a running total.
"""

# %% [markdown] lang="zh" of="da3ebf75"
r"""
### 顺序

`np.unique` 给出排好序、不重复的取值。`np.argsort` 给出能把数组排好序的**下标**，借此可以把另一个数组排成同样的顺序；`np.argmin` 给出最小值的下标。`np.cumsum` 计算累计和。
"""

# %%
days = np.array([5, 1, 3, 1])
rain = np.array([8, 2, 0, 4])
order = np.argsort(days, kind="stable")  # stable: equal values keep their order

print(np.unique(days), np.argmin(rain))
print(order, days[order], rain[order])
print(np.cumsum(rain[order]))

# %% [markdown]
r"""
### Two names, one array

Assignment does not copy. `b *= 2` and `b[0] = 7` write into the array itself, whoever else is using it, whereas `b = b * 2` makes a new one. Inside a function, that is the difference between
spoiling the caller's data and leaving it alone.
"""

# %% [markdown] lang="zh" of="4cbe1e72"
r"""
### 两个名字，同一个数组

赋值并不复制。`b *= 2` 和 `b[0] = 7` 会直接改写数组本身，不管还有谁在用它；`b = b * 2` 则会新建一个数组。在函数里，前者会弄坏调用者的数据，后者不会。
"""

# %%
a = np.array([1, 2, 3])

b = a
b = b * 2
print(a)

b = a
b *= 2
print(a)

# %% [markdown]
r"""
## Recap

- Run the set-up cell first. Write a function, run its cell, then run its check. `hint("name")` helps, and `progress()` shows what is next.
- If a notebook gets into a muddle, choose **Kernel → Restart Kernel and Run All Cells**. Your answers stay.
- Rows are samples and columns are features. The axis that you name disappears. When a result surprises you, print its `.shape`.

Next: why a crowd of poor guessers can be wise.
"""

# %% [markdown] lang="zh" of="cfb84780"
r"""
## 小结

- 先运行初始化单元格。写好函数，运行它所在的单元格，再运行检查。`hint("函数名")` 给出提示，`progress()` 告诉你下一步做什么。
- 笔记本的状态乱了，就在菜单中选择 **内核 → 重启内核 和 运行所有单元格…**（英文界面中是 Kernel → Restart Kernel and Run All Cells），你写的答案不会丢。
- 行是样本，列是特征。指定哪条轴，哪条轴就消失。结果出乎意料时，先打印它的 `.shape`。

下一课：一群不太会猜的人，合起来为什么会很聪明。
"""

# %% only="self-study"
from adaboost_course.quiz import closing_questions

closing_questions(0)
