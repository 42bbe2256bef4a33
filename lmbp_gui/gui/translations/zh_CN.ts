<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>lmbp</name>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Lessons</source>
   <translation>课程(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <translation>运行(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Tools</source>
   <translation>工具(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>+ {count:,} smaller terms</source>
   <translation>+ {count:,} 个较小的项</translation>
  </message>
  <message>
   <source>,</source>
   <translation>,</translation>
  </message>
  <message>
   <source>.</source>
   <translation>.</translation>
  </message>
  <message>
   <source>1 phase a second</source>
   <translation>每秒 1 个阶段</translation>
  </message>
  <message>
   <source>1 row</source>
   <translation>1 个样本</translation>
  </message>
  <message>
   <source>2-D surface (generated)</source>
   <translation>二维曲面（生成）</translation>
  </message>
  <message>
   <source>2Jᵀe is the slope. 2JᵀJ is the curvature: how sharply the error bends in each direction. One learning rate must be small enough for the steepest direction, and so crawls along the flattest. With JᵀJ, each direction gets a step of its own size.</source>
   <translation>2Jᵀe 是斜率。2JᵀJ 是曲率，即误差在各个方向上弯曲的程度。单一的学习率必须小到适合最陡的方向，于是在最平的方向上只能缓慢爬行。有了 JᵀJ，每个方向都有各自合适的步长。</translation>
  </message>
  <message>
   <source>90 % interval</source>
   <translation>90 % 预测区间</translation>
  </message>
  <message>
   <source>90% interval</source>
   <translation>90% 区间</translation>
  </message>
  <message>
   <source>90% interval: {low} to {high}</source>
   <translation>90% 区间：{low} 至 {high}</translation>
  </message>
  <message>
   <source>A .h file beside the source, which declares its functions.</source>
   <translation>源文件旁的 .h 文件，声明其中的函数。</translation>
  </message>
  <message>
   <source>A .mat file's variables, or a table's columns, with the inputs first.</source>
   <translation>.mat 文件的变量或表格的列，输入在前。</translation>
  </message>
  <message>
   <source>A Marquardt sensitivity S is how fast one error changes with a neuron's net input. Plain backpropagation sends the errors back summed. Here each goes back by itself, through the weights and the slopes f′ of the transfer functions (together, Ḟ).</source>
   <translation>Marquardt 敏感度 S 是单个误差随神经元净输入变化的快慢。普通的反向传播把各误差加总后传回；这里每个误差各自经权值和传递函数的斜率 f′（合记为 Ḟ）传回。</translation>
  </message>
  <message>
   <source>A bracket is not closed.</source>
   <translation>有括号没有闭合。</translation>
  </message>
  <message>
   <source>A category that training never saw: {lines}.</source>
   <translation>训练中从未出现的类别：{lines}。</translation>
  </message>
  <message>
   <source>A cluster needs Dask: pip install "lmbp-gui[cluster]".</source>
   <translation>使用集群需要 Dask：pip install "lmbp-gui[cluster]"。</translation>
  </message>
  <message>
   <source>A cluster's address looks like tcp://HOST:8786, not “{address}”.</source>
   <translation>集群地址应形如 tcp://HOST:8786，而不是“{address}”。</translation>
  </message>
  <message>
   <source>A column and a half</source>
   <translation>一栏半</translation>
  </message>
  <message>
   <source>A column says how much each row counts.</source>
   <translation>用一列数据指定每个样本的分量。</translation>
  </message>
  <message>
   <source>A comparison needs at least two models.</source>
   <translation>比较至少需要两个模型。</translation>
  </message>
  <message>
   <source>A condition compares two things with &lt;, &lt;=, &gt;, &gt;=, = or !=.</source>
   <translation>条件须用 &lt;、&lt;=、&gt;、&gt;=、= 或 != 比较两项。</translation>
  </message>
  <message>
   <source>A design needs from 1 to {most} factors.</source>
   <translation>试验设计需要 1 到 {most} 个因素。</translation>
  </message>
  <message>
   <source>A few steps are missing, and the simulation runs through them: {lines}.</source>
   <translation>缺少几个时间步，仿真将连续运行过去：{lines}。</translation>
  </message>
  <message>
   <source>A figure's name must end in .png, .svg or .pdf.</source>
   <translation>插图的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
  </message>
  <message>
   <source>A file</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>A file gives a row of inputs for each step after the end of the rows.</source>
   <translation>文件为最后一行之后的每一步各给出一行输入。</translation>
  </message>
  <message>
   <source>A first layer receives the scaled signals, in the order of the Scaling sheet.</source>
   <translation>第一层接收缩放后的信号，顺序与“缩放”工作表相同。</translation>
  </message>
  <message>
   <source>A first layer receives: {names}.</source>
   <translation>第一层接收：{names}。</translation>
  </message>
  <message>
   <source>A fixed tolerance ends training when every error is inside it. A shrinking one is halved then, or when training stalls, until it is gone.</source>
   <translation>固定容差：所有误差都在容差以内时结束训练。递减容差：此时或训练停滞时将容差减半，直至消失。</translation>
  </message>
  <message>
   <source>A forecast holds at most {most:,} rows.</source>
   <translation>一次预报最多 {most:,} 行。</translation>
  </message>
  <message>
   <source>A forecast needs earlier values of “{name}”.</source>
   <translation>预报需要“{name}”的历史值。</translation>
  </message>
  <message>
   <source>A forecast starts from the last {count} steps, but fewer lead up to line {line} with no break.</source>
   <translation>预报要从最后 {count} 步出发，但到第 {line} 行为止的连续步数不够。</translation>
  </message>
  <message>
   <source>A formula column can be fitted, but cannot name classes.</source>
   <translation>公式列可以拟合，但不能作为类别。</translation>
  </message>
  <message>
   <source>A formula needs at least one column.</source>
   <translation>公式至少要用到一列。</translation>
  </message>
  <message>
   <source>A formula or a scale stands beside its name. In a result's, x is that value.</source>
   <translation>公式或尺度写在其名称旁。在结果的公式中，x 即上述值。</translation>
  </message>
  <message>
   <source>A function needs brackets, as in {name}(x).</source>
   <translation>函数需要括号，如 {name}(x)。</translation>
  </message>
  <message>
   <source>A gap is filled with a typical value: {lines}.</source>
   <translation>空缺已用典型值填补：{lines}。</translation>
  </message>
  <message>
   <source>A gap repeats the value before it: {lines}.</source>
   <translation>空缺处沿用前一个值：{lines}。</translation>
  </message>
  <message>
   <source>A guess</source>
   <translation>猜测</translation>
  </message>
  <message>
   <source>A guess, which may be far off: no training row is like this one. Most unusual: {names}.</source>
   <translation>这只是猜测，可能相差很大：没有与之相似的训练样本。最反常的输入：{names}。</translation>
  </message>
  <message>
   <source>A larger network must lower the validation error by this much to count as better.</source>
   <translation>较大的网络必须把验证误差降低这么多，才算更好。</translation>
  </message>
  <message>
   <source>A lesson needs either an example or a table, and not both.</source>
   <translation>课程需要一个示例或一个表格，但不能二者都有。</translation>
  </message>
  <message>
   <source>A lesson starts with these two lines: {start}.</source>
   <translation>课程应以这两行开头：{start}。</translation>
  </message>
  <message>
   <source>A lesson, with its table, can be {size} MB at most.</source>
   <translation>课程连同其表格不能超过 {size} MB。</translation>
  </message>
  <message>
   <source>A linear model (no hidden layer) would do, unless you add inputs or rows.</source>
   <translation>除非增加输入或样本，否则用线性模型（无隐层）即可。</translation>
  </message>
  <message>
   <source>A missing input was given its mean in the training rows.</source>
   <translation>缺失的输入以其在训练样本中的均值填补。</translation>
  </message>
  <message>
   <source>A model alone holds no rows. Give a saved project, or the runs so far with “{option}”.</source>
   <translation>模型本身不含样本。请提供已保存的项目，或用“{option}”给出已有的试验。</translation>
  </message>
  <message>
   <source>A model is judged on rows, and this one has none.</source>
   <translation>评价模型需要样本，而这个模型没有。</translation>
  </message>
  <message>
   <source>A model of {targets}</source>
   <translation>{targets} 的模型</translation>
  </message>
  <message>
   <source>A name needs 1 to {most} characters.</source>
   <translation>名称须为 1 至 {most} 个字符。</translation>
  </message>
  <message>
   <source>A name needs 1 to {most} printable characters.</source>
   <translation>名称须为 1 至 {most} 个可打印字符。</translation>
  </message>
  <message>
   <source>A network needs inputs, outputs and a neuron in every layer.</source>
   <translation>网络必须有输入和输出，且每层至少有一个神经元。</translation>
  </message>
  <message>
   <source>A network with delays cannot be tested on rows drawn at random.</source>
   <translation>带延迟的网络不能用随机抽取的行来测试。</translation>
  </message>
  <message>
   <source>A network with delays predicts numbers, with a linear output.</source>
   <translation>带延迟的网络只预测数值，输出层须为线性。</translation>
  </message>
  <message>
   <source>A network with delays takes no frozen or typed weights.</source>
   <translation>带延迟的网络不能使用冻结的或手动输入的权值。</translation>
  </message>
  <message>
   <source>A neuron gives transfer(bias + the sum of each weight × what its layer receives).</source>
   <translation>神经元的输出 = 传递函数（偏置 + 各权值 × 该层相应输入之和）。</translation>
  </message>
  <message>
   <source>A neuron's sensitivity s is how fast the error changes with its net input. It starts at the outputs and passes back through the same weights, times the slope f′ of each transfer function (together, Ḟ). This is the backpropagation.</source>
   <translation>神经元的敏感度 s 是误差随其净输入变化的快慢。它从输出端开始，经同样的权值向回传递，并乘以各传递函数的斜率 f′（合记为 Ḟ）。这就是反向传播。</translation>
  </message>
  <message>
   <source>A number, or the line of the right choice</source>
   <translation>一个数，或正确选项所在的行号</translation>
  </message>
  <message>
   <source>A perfect prediction lies on the dashed line.</source>
   <translation>完美的预测落在虚线上。</translation>
  </message>
  <message>
   <source>A prefix is a letter, and then up to 39 letters, digits or underscores.</source>
   <translation>前缀以字母开头，其后最多 39 个字母、数字或下划线。</translation>
  </message>
  <message>
   <source>A profile has from 2 to {most} steps.</source>
   <translation>剖面可有 2 至 {most} 步。</translation>
  </message>
  <message>
   <source>A project keeps {most} models, so “{name}” was removed. Name a model to keep it for good.</source>
   <translation>一个项目最多保存 {most} 个模型，因此已删除“{name}”。为模型命名即可长期保留。</translation>
  </message>
  <message>
   <source>A race</source>
   <translation>竞赛</translation>
  </message>
  <message>
   <source>A race is ranked by one of: {known}.</source>
   <translation>竞赛的排名依据只能是：{known}。</translation>
  </message>
  <message>
   <source>A race needs {fewest} to {most} racers, not {count}.</source>
   <translation>竞赛需要 {fewest} 到 {most} 个选手，而不是 {count} 个。</translation>
  </message>
  <message>
   <source>A race takes several algorithms: use {option}.</source>
   <translation>比赛需要多个算法：请使用 {option}。</translation>
  </message>
  <message>
   <source>A racer looks like lm or lm:mu=1:hidden=8-4, not “{text}”.</source>
   <translation>选手应形如 lm 或 lm:mu=1:hidden=8-4，而不是“{text}”。</translation>
  </message>
  <message>
   <source>A radial-basis network of {count} Gaussian units ({weights:,} weights), placed by k-means and fitted to the same training rows.</source>
   <translation>含 {count} 个高斯单元（{weights:,} 个权值）的径向基网络，中心由 k 均值聚类确定，用相同的训练集拟合。</translation>
  </message>
  <message>
   <source>A real training row: {place}.</source>
   <translation>一个真实的训练样本：{place}。</translation>
  </message>
  <message>
   <source>A recipe fixes the networks, so “{option}” does not apply.</source>
   <translation>配方已确定各网络，因此“{option}”不适用。</translation>
  </message>
  <message>
   <source>A refit needs the table that the model was trained on.</source>
   <translation>重新拟合需要训练该模型所用的表格。</translation>
  </message>
  <message>
   <source>A report needs the table that the model was trained on</source>
   <translation>生成报告需要训练该模型所用的表格</translation>
  </message>
  <message>
   <source>A result is the mean of the networks' outputs ÷ gain + centre.</source>
   <translation>结果 = 各网络输出的平均值 ÷ 增益 + 中心。</translation>
  </message>
  <message>
   <source>A result is the trimmed mean of the networks' outputs ÷ gain + centre.</source>
   <translation>结果 = 各网络输出的截尾平均值 ÷ 增益 + 中心。</translation>
  </message>
  <message>
   <source>A row weight must be 0 or more, but “{name}” is missing or negative on {lines}.</source>
   <translation>样本权重不能小于 0，但“{name}”在{lines}缺失或为负。</translation>
  </message>
  <message>
   <source>A row with weight 2 counts as two rows, and one with weight 0 as none.</source>
   <translation>权重为 2 的样本相当于两个样本，权重为 0 的样本不计。</translation>
  </message>
  <message>
   <source>A row's inputs p pass through the layers in turn. Each neuron adds up what it receives, weighted, to get its net input n, and bends that into its output a.</source>
   <translation>样本的输入 p 依次通过各层。每个神经元把收到的信号加权求和，得到净输入 n，再将其变换为输出 a。</translation>
  </message>
  <message>
   <source>A run</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>A scale is log, sqrt, logit or none, not “{text}”.</source>
   <translation>尺度只能是 log、sqrt、logit 或 none，不能是“{text}”。</translation>
  </message>
  <message>
   <source>A score near 1 or 0. A softmax output gives probabilities.</source>
   <translation>接近 1 或 0 的得分。softmax 输出才给出概率。</translation>
  </message>
  <message>
   <source>A search picks the hidden sizes. Limit it with “{option}”, or sweep “hidden”.</source>
   <translation>隐层神经元数由搜索决定。可用“{option}”加以限制，或扫描“hidden”。</translation>
  </message>
  <message>
   <source>A share c of the last step carries over. Swings across a valley cancel, and steps along it add up.</source>
   <translation>上一步按比例 c 延续下来。横跨山谷的摆动相互抵消，顺着山谷的各步则相互叠加。</translation>
  </message>
  <message>
   <source>A sheet holds at most {rows:,} rows and {columns:,} columns. Save as CSV instead.</source>
   <translation>一个工作表最多容纳 {rows:,} 行、{columns:,} 列。请改存为 CSV。</translation>
  </message>
  <message>
   <source>A sheet spans {rows:,} rows and {columns:,} columns; the limit is {most:,} cells. Delete stray cells far from the table, or save it as CSV.</source>
   <translation>有一张工作表占 {rows:,} 行、{columns:,} 列，而上限为 {most:,} 个单元格。请删除远离表格的零散单元格，或另存为 CSV。</translation>
  </message>
  <message>
   <source>A short course on how networks learn (Ctrl+L)</source>
   <translation>讲解网络如何学习的简短课程（Ctrl+L）</translation>
  </message>
  <message>
   <source>A shrinking tolerance is halved this often at least.</source>
   <translation>递减容差至少每隔这么多轮减半一次。</translation>
  </message>
  <message>
   <source>A slide</source>
   <translation>幻灯片</translation>
  </message>
  <message>
   <source>A small μ jumps to the bottom of the bowl that J predicts. A large μ takes a short step straight downhill. After a failure μ rises, and after a success it falls.</source>
   <translation>μ 小时，直接跳到 J 所预测的碗底；μ 大时，沿最陡方向向下走一小步。失败后 μ 增大，成功后 μ 减小。</translation>
  </message>
  <message>
   <source>A softmax output needs classes to predict. Use a linear output.</source>
   <translation>softmax 输出只能用于预测类别。请使用线性输出。</translation>
  </message>
  <message>
   <source>A step goes from one number to another.</source>
   <translation>阶跃须从一个数变到另一个数。</translation>
  </message>
  <message>
   <source>A step is accepted</source>
   <translation>接受该步</translation>
  </message>
  <message>
   <source>A step is multiplied by this when the sign changes.</source>
   <translation>斜率符号改变时，步长乘以此数。</translation>
  </message>
  <message>
   <source>A step is multiplied by this while its slope keeps its sign.</source>
   <translation>斜率符号不变时，步长乘以此数。</translation>
  </message>
  <message>
   <source>A step is rejected</source>
   <translation>拒绝该步</translation>
  </message>
  <message>
   <source>A step is tried</source>
   <translation>尝试一步</translation>
  </message>
  <message>
   <source>A step that raises the error by more than this share is undone.</source>
   <translation>使误差的增幅超过此比例的一步会被撤销。</translation>
  </message>
  <message>
   <source>A study</source>
   <translation>研究</translation>
  </message>
  <message>
   <source>A sum needs two or more inputs that hold numbers.</source>
   <translation>求和需要两个或更多数值型输入。</translation>
  </message>
  <message>
   <source>A sweep takes at most {most} values.</source>
   <translation>一次扫描最多 {most} 个值。</translation>
  </message>
  <message>
   <source>A table can have at most {most} formula columns.</source>
   <translation>一个表格最多可有 {most} 个公式列。</translation>
  </message>
  <message>
   <source>A table to train on</source>
   <translation>用于训练的表格</translation>
  </message>
  <message>
   <source>A text is too long for a cell of a sheet. Save as CSV instead.</source>
   <translation>有一段文本太长，工作表的单元格放不下。请改存为 CSV。</translation>
  </message>
  <message>
   <source>A trade-off has from 2 to {most} points.</source>
   <translation>权衡曲线可有 2 至 {most} 个点。</translation>
  </message>
  <message>
   <source>A trade-off needs two different targets to maximise or minimise.</source>
   <translation>权衡需要两个不同的目标，分别最大化或最小化。</translation>
  </message>
  <message>
   <source>A trend or the calendar needs a column with a time for each row.</source>
   <translation>趋势和日历输入需要一列给出每行的时间。</translation>
  </message>
  <message>
   <source>A weight must be a finite number.</source>
   <translation>权值必须是有限的数。</translation>
  </message>
  <message>
   <source>A weight's slope is the sensitivity of the neuron that it feeds, times the signal that it carries. Together the slopes make the gradient g, which points straight uphill. It says which way to go, but not how far.</source>
   <translation>一个权值的斜率，等于它所连向的神经元的敏感度乘以它所传送的信号。所有斜率合起来就是梯度 g，指向最陡的上坡方向。它说明往哪里走，却不说明走多远。</translation>
  </message>
  <message>
   <source>A worker process died, perhaps for lack of memory. Try one job at a time.</source>
   <translation>一个工作进程意外终止，可能是内存不足。请尝试每次只运行一个任务。</translation>
  </message>
  <message>
   <source>A worksheet writes out every number, so it takes up to {most} weights. This {network} network has {count:,}.</source>
   <translation>演算表要写出每一个数，所以最多容纳 {most} 个权值。这个 {network} 网络有 {count:,} 个。</translation>
  </message>
  <message>
   <source>A {network} network ({transfers}). The vector x lists its weights in this order, each matrix row by row. Superscripts count layers, and M is the last.</source>
   <translation>一个 {network} 网络（{transfers}）。向量 x 按此顺序列出其权值，每个矩阵逐行排列。上标表示层号，M 是最后一层。</translation>
  </message>
  <message>
   <source>A {network} network needs a flat list of {count} finite weights.</source>
   <translation>{network} 网络需要由 {count} 个有限权值组成的一维列表。</translation>
  </message>
  <message>
   <source>AUC</source>
   <translation>AUC</translation>
  </message>
  <message>
   <source>About LMBP Studio</source>
   <translation>关于 LMBP Studio</translation>
  </message>
  <message>
   <source>About the most that a weight moves in a step.</source>
   <translation>大致是一个权值每步移动的最大距离。</translation>
  </message>
  <message>
   <source>Above 400 weights, only this many of the newest steps are remembered.</source>
   <translation>权值超过 400 个时，只记住最近的这么多步。</translation>
  </message>
  <message>
   <source>Accepted</source>
   <translation>接受</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>Across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Actual</source>
   <translation>实际值</translation>
  </message>
  <message>
   <source>Actual class</source>
   <translation>实际类别</translation>
  </message>
  <message>
   <source>Actual class down, predicted across</source>
   <translation>纵向为实际类别，横向为预测类别</translation>
  </message>
  <message>
   <source>Actual {name}</source>
   <translation>{name} 的实际值</translation>
  </message>
  <message>
   <source>Actual − predicted</source>
   <translation>实际值 − 预测值</translation>
  </message>
  <message>
   <source>Actual − predicted {name}</source>
   <translation>{name} 的实际值 − 预测值</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>Add a button</source>
   <translation>添加按钮</translation>
  </message>
  <message>
   <source>Add a column that is worked out from others.</source>
   <translation>添加由其他列算出的列。</translation>
  </message>
  <message>
   <source>Add a condition</source>
   <translation>添加条件</translation>
  </message>
  <message>
   <source>Add a layer</source>
   <translation>添加一层</translation>
  </message>
  <message>
   <source>Add a neuron</source>
   <translation>增加一个神经元</translation>
  </message>
  <message>
   <source>Add an algorithm</source>
   <translation>添加算法</translation>
  </message>
  <message>
   <source>Add another file's columns…</source>
   <translation>添加另一个文件的列…</translation>
  </message>
  <message>
   <source>Add racer</source>
   <translation>添加选手</translation>
  </message>
  <message>
   <source>Add rows from a file</source>
   <translation>从文件添加行</translation>
  </message>
  <message>
   <source>Add rows from a file…</source>
   <translation>从文件添加行…</translation>
  </message>
  <message>
   <source>Add rows of that class, or an input that tells it apart.</source>
   <translation>请增加该类别的样本，或增加能区分它的输入。</translation>
  </message>
  <message>
   <source>Add rows, or leave out inputs that do not matter.</source>
   <translation>请增加样本，或去掉无关紧要的输入。</translation>
  </message>
  <message>
   <source>Add rows…</source>
   <translation>添加行…</translation>
  </message>
  <message>
   <source>Add the rows of another file, and keep the roles and settings.</source>
   <translation>添加另一个文件的行，并保留用途和设置。</translation>
  </message>
  <message>
   <source>Add to the table</source>
   <translation>加入表格</translation>
  </message>
  <message>
   <source>Added from {name}: {count:,} rows, from line {first} on.</source>
   <translation>已从 {name} 添加 {count:,} 行，从第 {first} 行开始。</translation>
  </message>
  <message>
   <source>Added rows that the table had already, cell for cell: {count:,}.</source>
   <translation>添加的行中与表中已有行完全相同的：{count:,}。</translation>
  </message>
  <message>
   <source>Added to the curvature, to keep the steps safe.</source>
   <translation>加在曲率上，使每一步稳妥。</translation>
  </message>
  <message>
   <source>Adds a penalty on large weights to the error, for a smoother fit. Biases go free. With Bayesian regularisation, it is the least penalty that is used.</source>
   <translation>在误差中加入对大权值的惩罚，使拟合更平滑。偏置不受惩罚。与贝叶斯正则化同用时，它是惩罚的下限。</translation>
  </message>
  <message>
   <source>Adds new noise to the training inputs each epoch, for a fit that tolerates noise.</source>
   <translation>每轮给训练输入加上新的噪声，使拟合能够容忍噪声。</translation>
  </message>
  <message>
   <source>Adds them as rows with no results yet. Type the results in the Data tab.</source>
   <translation>作为尚无结果的样本加入。请在“数据”页填入结果。</translation>
  </message>
  <message>
   <source>Adds this times the sum of the squared weights to the mean error. All weights shrink.</source>
   <translation>把权值的平方和乘以此数，加到平均误差上。所有权值都会缩小。</translation>
  </message>
  <message>
   <source>Adds this times the sum of the weights' sizes. Weights of little use go to 0.</source>
   <translation>把权值的绝对值之和乘以此数，加到平均误差上。用处不大的权值会变为 0。</translation>
  </message>
  <message>
   <source>After {count:,} steps: {value}.</source>
   <translation>{count:,} 步之后：{value}。</translation>
  </message>
  <message>
   <source>Against predicted</source>
   <translation>对照预测值</translation>
  </message>
  <message>
   <source>Ahead</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>Aids</source>
   <translation>辅助手段</translation>
  </message>
  <message>
   <source>Aids: {count} on</source>
   <translation>辅助手段：已启用 {count} 项</translation>
  </message>
  <message>
   <source>Aim of the search</source>
   <translation>搜索目标</translation>
  </message>
  <message>
   <source>Aims at 0.1 and 0.9 in place of 0 and 1, which a logistic output never reaches.</source>
   <translation>以 0.1 和 0.9 代替 0 和 1 作为目标，因为 logistic 输出永远达不到 0 和 1。</translation>
  </message>
  <message>
   <source>Algorithm</source>
   <translation>算法</translation>
  </message>
  <message>
   <source>Algorithms to draw</source>
   <translation>要绘制的算法</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>All rows</source>
   <translation>全部样本</translation>
  </message>
  <message>
   <source>Allow at least one category of “{name}”.</source>
   <translation>请至少允许“{name}”的一个类别。</translation>
  </message>
  <message>
   <source>Allowed rise</source>
   <translation>允许的增幅</translation>
  </message>
  <message>
   <source>Along the curve, one goal gains only as the other loses. Click a point to use it.</source>
   <translation>沿曲线，一个目标改善则另一个变差。单击某点即可采用。</translation>
  </message>
  <message>
   <source>Also missing</source>
   <translation>其他缺失标记</translation>
  </message>
  <message>
   <source>Always the same, so of no use and no harm: {names}.</source>
   <translation>始终不变，既无用也无害：{names}。</translation>
  </message>
  <message>
   <source>An empty column for what you measure.</source>
   <translation>一个空列，用来填写测量结果。</translation>
  </message>
  <message>
   <source>An equation can have at most {most:,} weights. Export code.</source>
   <translation>公式最多包含 {most:,} 个权值。请改为导出代码。</translation>
  </message>
  <message>
   <source>An even cloud around zero is noise. A curve or a funnel is something missed.</source>
   <translation>在零附近均匀散布的是噪声。呈曲线形或漏斗形则说明有规律被遗漏。</translation>
  </message>
  <message>
   <source>An evenly spaced sample: {parts}.</source>
   <translation>等间隔抽样：{parts}。</translation>
  </message>
  <message>
   <source>An input can be part of one sum only.</source>
   <translation>一个输入只能参与一个求和。</translation>
  </message>
  <message>
   <source>An input to the network.</source>
   <translation>网络的一个输入。</translation>
  </message>
  <message>
   <source>An orthogonal array has a few levels of each factor, and every pair of levels equally often. A Latin hypercube gives each run a value of its own, which suits a network better.</source>
   <translation>正交表中每个因素取少数几个水平，每对水平出现的次数相同。拉丁超立方让每次试验取不同的值，更适合训练网络。</translation>
  </message>
  <message>
   <source>And {count:,} more.</source>
   <translation>另有 {count:,} 条。</translation>
  </message>
  <message>
   <source>Another category</source>
   <translation>其他类别</translation>
  </message>
  <message>
   <source>Another file, whose columns are added row by row.</source>
   <translation>另一个文件，其各列按行并入。</translation>
  </message>
  <message>
   <source>Another model is called “{name}” already.</source>
   <translation>已有名为“{name}”的模型。</translation>
  </message>
  <message>
   <source>Another size</source>
   <translation>其他尺寸</translation>
  </message>
  <message>
   <source>Another window has recovered or discarded that work.</source>
   <translation>另一个窗口已恢复或丢弃了该工作。</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>解答</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>应用</translation>
  </message>
  <message>
   <source>Apply {value}</source>
   <translation>应用 {value}</translation>
  </message>
  <message>
   <source>Area under each curve</source>
   <translation>各曲线下的面积</translation>
  </message>
  <message>
   <source>As a number</source>
   <translation>对应数值</translation>
  </message>
  <message>
   <source>Ask for 1 to {most} runs.</source>
   <translation>试验次数应为 1 至 {most}。</translation>
  </message>
  <message>
   <source>At an end of the training range: {names}.</source>
   <translation>位于训练范围的端点：{names}。</translation>
  </message>
  <message>
   <source>At epoch k each weight moves by the running mean of its slope, over that slope's usual size. So all move about as far as the rate α.</source>
   <translation>在第 k 轮，每个权值的移动量是其斜率的滑动平均除以该斜率通常的大小。所以各权值移动的距离都与学习率 α 相当。</translation>
  </message>
  <message>
   <source>At most {count:,} cells can be copied at once. Select fewer.</source>
   <translation>一次最多复制 {count:,} 个单元格。请少选一些。</translation>
  </message>
  <message>
   <source>At most {epochs:,} epochs each.</source>
   <translation>每个选手最多 {epochs:,} 轮。</translation>
  </message>
  <message>
   <source>At most {time} each.</source>
   <translation>每个选手最多 {time}。</translation>
  </message>
  <message>
   <source>At once</source>
   <translation>直接完成</translation>
  </message>
  <message>
   <source>At temperature 0.1, a leap that raises the error by a tenth is taken about 4 times in 10.</source>
   <translation>温度为 0.1 时，使误差增大十分之一的跳跃，10 次中约有 4 次被接受。</translation>
  </message>
  <message>
   <source>Auto-fit</source>
   <translation>自动拟合</translation>
  </message>
  <message>
   <source>Auto-fit can choose the delays.</source>
   <translation>自动拟合可以选择延迟。</translation>
  </message>
  <message>
   <source>Auto-fit chooses its own training, so “{name}” does not apply.</source>
   <translation>自动拟合会自行选择训练方式，因此“{name}”不适用。</translation>
  </message>
  <message>
   <source>Auto-fit chose the columns' scales. The Data tab lists them.</source>
   <translation>自动拟合选择了各列的尺度，已列在“数据”页。</translation>
  </message>
  <message>
   <source>Auto-fit chose the networks in {seconds:g} s, with seed {seed}, and trained on the validation rows too. How many it tries depends on the computer's speed.</source>
   <translation>自动拟合用 {seconds:g} 秒选定网络，随机种子为 {seed}，验证样本也用于训练。尝试的网络个数取决于计算机的速度。</translation>
  </message>
  <message>
   <source>Auto-fit for {seconds:g} s</source>
   <translation>自动拟合 {seconds:g} 秒</translation>
  </message>
  <message>
   <source>Auto-fit keeps all its networks together within this, to suit a small machine. A weight takes 4 bytes in single precision.</source>
   <translation>自动拟合的所有网络合计不超过此数，以适合小型设备。单精度下每个权值占 4 字节。</translation>
  </message>
  <message>
   <source>Auto-fit needs a time above 0 and up to {most} s.</source>
   <translation>自动拟合的时间必须大于 0 且不超过 {most} 秒。</translation>
  </message>
  <message>
   <source>Auto-fit needs at least {rows} rows to train on.</source>
   <translation>自动拟合至少需要 {rows} 个训练样本。</translation>
  </message>
  <message>
   <source>Auto-fit's candidates</source>
   <translation>自动拟合的候选</translation>
  </message>
  <message>
   <source>Auto-fit: any size</source>
   <translation>自动拟合：规模不限</translation>
  </message>
  <message>
   <source>Auto-fit: following the recipe</source>
   <translation>自动拟合：正在按配方训练</translation>
  </message>
  <message>
   <source>Auto-fit: trying networks for {seconds:g} s</source>
   <translation>自动拟合：正在尝试各种网络，共 {seconds:g} 秒</translation>
  </message>
  <message>
   <source>Auto-fit: up to {most:,} weights</source>
   <translation>自动拟合：最多 {most:,} 个权值</translation>
  </message>
  <message>
   <source>Autocorrelation of the residuals</source>
   <translation>残差的自相关</translation>
  </message>
  <message>
   <source>Avoid</source>
   <translation>避免</translation>
  </message>
  <message>
   <source>Axis across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Axis up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>后退</translation>
  </message>
  <message>
   <source>Back (Esc)</source>
   <translation>返回 (Esc)</translation>
  </message>
  <message>
   <source>Back to the model's own rows</source>
   <translation>返回模型自己的样本</translation>
  </message>
  <message>
   <source>Back to the starting values, with no limits.</source>
   <translation>恢复初始值，并取消所有限制。</translation>
  </message>
  <message>
   <source>Bands: 90% intervals.</source>
   <translation>色带：90% 区间。</translation>
  </message>
  <message>
   <source>Based on {most} of the rows, with the best among them.</source>
   <translation>依据其中 {most} 个样本，包括最好的那些。</translation>
  </message>
  <message>
   <source>Baselines</source>
   <translation>基线</translation>
  </message>
  <message>
   <source>Basic backpropagation</source>
   <translation>基本反向传播</translation>
  </message>
  <message>
   <source>Batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>Bayesian regularisation</source>
   <translation>贝叶斯正则化</translation>
  </message>
  <message>
   <source>Beside simpler forecasts, {manner}</source>
   <translation>与简单预报的比较（{manner}）</translation>
  </message>
  <message>
   <source>Best that is predicted</source>
   <translation>预测的最优解</translation>
  </message>
  <message>
   <source>Bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>Bias of {neuron}</source>
   <translation>{neuron} 的偏置</translation>
  </message>
  <message>
   <source>Blank form</source>
   <translation>空白表</translation>
  </message>
  <message>
   <source>Block</source>
   <translation>分块</translation>
  </message>
  <message>
   <source>Block {number}</source>
   <translation>第 {number} 块</translation>
  </message>
  <message>
   <source>Blocks</source>
   <translation>块数</translation>
  </message>
  <message>
   <source>Blows up</source>
   <translation>仿真发散</translation>
  </message>
  <message>
   <source>Blue is positive and orange negative. The thicker an edge, the larger its weight within that layer; a round neuron is coloured by its bias. Point at a neuron to see what it computes.</source>
   <translation>蓝色为正，橙色为负。连线越粗，其权重在该层中越大；圆形神经元按其偏置着色。指向神经元可查看它的计算。</translation>
  </message>
  <message>
   <source>Branch from here</source>
   <translation>从此轮继续</translation>
  </message>
  <message>
   <source>Breeds a population of networks, and trains the promising. Slow, but escapes local minima.</source>
   <translation>繁育一个网络种群，并训练其中有希望的个体。速度慢，但能跳出局部极小。</translation>
  </message>
  <message>
   <source>Button</source>
   <translation>按钮</translation>
  </message>
  <message>
   <source>By error</source>
   <translation>按误差</translation>
  </message>
  <message>
   <source>By prior</source>
   <translation>按先验</translation>
  </message>
  <message>
   <source>C source</source>
   <translation>C 源代码</translation>
  </message>
  <message>
   <source>CSV files (*.csv)</source>
   <translation>CSV 文件 (*.csv)</translation>
  </message>
  <message>
   <source>Calendar</source>
   <translation>日历</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Catalyst yields, after Tao and Fang (generated)</source>
   <translation>催化剂产率，仿 Tao 和 Fang（生成）</translation>
  </message>
  <message>
   <source>Categories</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Categories: {count:,}</source>
   <translation>类别数：{count:,}</translation>
  </message>
  <message>
   <source>Category</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Ceiling</source>
   <translation>上限</translation>
  </message>
  <message>
   <source>Cells far beyond all others counted as missing ({count:,}).</source>
   <translation>远离其余数据的单元格按缺失处理（{count:,} 个）。</translation>
  </message>
  <message>
   <source>Central European (1250)</source>
   <translation>中欧（1250）</translation>
  </message>
  <message>
   <source>Centre</source>
   <translation>中心</translation>
  </message>
  <message>
   <source>Change their scales</source>
   <translation>更改它们的尺度</translation>
  </message>
  <message>
   <source>Changed. Reset goes back to a real row: {place}.</source>
   <translation>已更改。重置可回到一个真实样本：{place}。</translation>
  </message>
  <message>
   <source>Changes</source>
   <translation>设置变更</translation>
  </message>
  <message>
   <source>Chart</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Check my answer</source>
   <translation>检查我的回答</translation>
  </message>
  <message>
   <source>Checking…</source>
   <translation>正在检查…</translation>
  </message>
  <message>
   <source>Checks</source>
   <translation>检查</translation>
  </message>
  <message>
   <source>Checks Auto-fit: each fold gets a new one of {seconds:g} s.</source>
   <translation>检验自动拟合：每一折重新自动拟合 {seconds:g} 秒。</translation>
  </message>
  <message>
   <source>Checks the sidebar's settings: {name}.</source>
   <translation>检验侧栏中的设置：{name}。</translation>
  </message>
  <message>
   <source>Checks {name}, with the settings that made it.</source>
   <translation>用生成它的设置检验{name}。</translation>
  </message>
  <message>
   <source>Chinese (Big5)</source>
   <translation>繁体中文（Big5）</translation>
  </message>
  <message>
   <source>Chinese (GBK)</source>
   <translation>简体中文（GBK）</translation>
  </message>
  <message>
   <source>Choices</source>
   <translation>选项</translation>
  </message>
  <message>
   <source>Choices and a correct number need a question.</source>
   <translation>给出选项或正确数值时，必须同时给出问题。</translation>
  </message>
  <message>
   <source>Choose a column</source>
   <translation>选择一列</translation>
  </message>
  <message>
   <source>Choose a file…</source>
   <translation>选择文件…</translation>
  </message>
  <message>
   <source>Choose a target that varies.</source>
   <translation>请选择一个有变化的目标。</translation>
  </message>
  <message>
   <source>Choose columns</source>
   <translation>选择列</translation>
  </message>
  <message>
   <source>Choose one goal: to maximise, to minimise, or to hit a value.</source>
   <translation>请选择一个目标：最大化、最小化或达到某个值。</translation>
  </message>
  <message>
   <source>Choose one with {option}.</source>
   <translation>可用 {option} 选择其一。</translation>
  </message>
  <message>
   <source>Choose the inputs and targets in one list.</source>
   <translation>在一个列表中选择输入和目标。</translation>
  </message>
  <message>
   <source>Choose two different inputs.</source>
   <translation>请选择两个不同的输入。</translation>
  </message>
  <message>
   <source>Choose two different weights, numbered from 0 to {last}.</source>
   <translation>请选择两个不同的权值，编号为 0 到 {last}。</translation>
  </message>
  <message>
   <source>Choosing, transposing and joining columns needs a file.</source>
   <translation>选择、转置和合并列需要一个文件。</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Class balance</source>
   <translation>类别平衡</translation>
  </message>
  <message>
   <source>Class score</source>
   <translation>类别得分</translation>
  </message>
  <message>
   <source>Classify</source>
   <translation>分类</translation>
  </message>
  <message>
   <source>Classify into {count} classes</source>
   <translation>按 {count} 个类别分类</translation>
  </message>
  <message>
   <source>Clear this list</source>
   <translation>清空列表</translation>
  </message>
  <message>
   <source>Click an edge to type or freeze it.</source>
   <translation>点击连线可输入或冻结其权重。</translation>
  </message>
  <message>
   <source>Click or drag</source>
   <translation>单击或拖动</translation>
  </message>
  <message>
   <source>Click to change its role, scale, kind or name.</source>
   <translation>单击可更改其用途、尺度、类型或名称。</translation>
  </message>
  <message>
   <source>Click to place the start</source>
   <translation>单击设定起点</translation>
  </message>
  <message>
   <source>Click to type or freeze it.</source>
   <translation>单击可输入数值或将其冻结。</translation>
  </message>
  <message>
   <source>Click to type or freeze its bias.</source>
   <translation>单击可输入或冻结其偏置。</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Close the lesson</source>
   <translation>关闭本课</translation>
  </message>
  <message>
   <source>Colours of the system</source>
   <translation>跟随系统配色</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Column kinds</source>
   <translation>列的类型</translation>
  </message>
  <message>
   <source>Column of row weights</source>
   <translation>样本权重所在的列</translation>
  </message>
  <message>
   <source>Columns</source>
   <translation>数据列</translation>
  </message>
  <message>
   <source>Columns passed over: {names}.</source>
   <translation>未使用的列：{names}。</translation>
  </message>
  <message>
   <source>Columns to add</source>
   <translation>要添加的列</translation>
  </message>
  <message>
   <source>Coming epoch: {epoch} · {algorithm}</source>
   <translation>即将进行：第 {epoch} 轮 · {algorithm}</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>Comma: 1,5</source>
   <translation>逗号：1,5</translation>
  </message>
  <message>
   <source>Commas in numbers are read as decimal marks.</source>
   <translation>数字中的逗号按小数点读取。</translation>
  </message>
  <message>
   <source>Compare with RBF</source>
   <translation>与 RBF 比较</translation>
  </message>
  <message>
   <source>Compared as</source>
   <translation>比较时视为</translation>
  </message>
  <message>
   <source>Compared {tried} kinds of network by cross-validation on {rows:,} rows, leaving the test rows unseen.</source>
   <translation>在 {rows:,} 个样本上用交叉验证比较了 {tried} 种网络，未使用测试集。</translation>
  </message>
  <message>
   <source>Compared {tried} kinds of network with delays on stretches of the {rows:,} training rows, leaving the test rows unseen.</source>
   <translation>在 {rows:,} 行训练数据的若干时段上比较了 {tried} 种带延迟的网络，未使用测试行。</translation>
  </message>
  <message>
   <source>Comparing…</source>
   <translation>正在比较…</translation>
  </message>
  <message>
   <source>Computing time</source>
   <translation>计算时间</translation>
  </message>
  <message>
   <source>Computing time (ms)</source>
   <translation>计算时间（毫秒）</translation>
  </message>
  <message>
   <source>Condition</source>
   <translation>条件</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>Confusion matrix: {part} rows</source>
   <translation>混淆矩阵：{part}集</translation>
  </message>
  <message>
   <source>Conjugate gradient</source>
   <translation>共轭梯度</translation>
  </message>
  <message>
   <source>Conjugate gradient that measures the curvature in place of a search. Needs little memory.</source>
   <translation>用测量曲率代替线搜索的共轭梯度法。所需内存很少。</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Contour</source>
   <translation>等高线图</translation>
  </message>
  <message>
   <source>Cooling</source>
   <translation>降温系数</translation>
  </message>
  <message>
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Copy as a figure</source>
   <translation>复制为插图</translation>
  </message>
  <message>
   <source>Copy the details</source>
   <translation>复制详细信息</translation>
  </message>
  <message>
   <source>Copy the table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>Correct reply</source>
   <translation>标准答案</translation>
  </message>
  <message>
   <source>Correct this cell</source>
   <translation>更正此单元格</translation>
  </message>
  <message>
   <source>Corrected cells: {count:,}.</source>
   <translation>已更正的单元格：{count:,}。</translation>
  </message>
  <message>
   <source>Corrections</source>
   <translation>修正次数</translation>
  </message>
  <message>
   <source>Correlation</source>
   <translation>相关系数</translation>
  </message>
  <message>
   <source>Could not write {path}: {cause}.</source>
   <translation>无法写入 {path}：{cause}。</translation>
  </message>
  <message>
   <source>Count in each layer</source>
   <translation>各层的个数</translation>
  </message>
  <message>
   <source>Count {value} as missing</source>
   <translation>将 {value} 视为缺失</translation>
  </message>
  <message>
   <source>Count “{text}” as missing</source>
   <translation>将“{text}”视为缺失</translation>
  </message>
  <message>
   <source>Cross-validate, which tests on every row in turn, or add rows.</source>
   <translation>请进行交叉验证（轮流用每个样本测试），或增加样本。</translation>
  </message>
  <message>
   <source>Cross-validation</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>Current model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <source>Current model: {title}</source>
   <translation>当前模型：{title}</translation>
  </message>
  <message>
   <source>Curvature</source>
   <translation>曲率</translation>
  </message>
  <message>
   <source>Cut the rows into this many parts, and test on each part in turn after training on the others.</source>
   <translation>把样本分成这么多份，轮流用每一份测试、其余各份训练。</translation>
  </message>
  <message>
   <source>Cyrillic (1251)</source>
   <translation>西里尔文（1251）</translation>
  </message>
  <message>
   <source>Daily sales, to forecast (generated)</source>
   <translation>每日销量预报（生成）</translation>
  </message>
  <message>
   <source>Damping λ</source>
   <translation>阻尼 λ</translation>
  </message>
  <message>
   <source>Damping μ</source>
   <translation>阻尼 μ</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Dates</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Dead times, in steps: {inputs}.</source>
   <translation>纯滞后（步数）：{inputs}。</translation>
  </message>
  <message>
   <source>Decides the order of the runs, and the hypercube.</source>
   <translation>决定试验的顺序和超立方的取值。</translation>
  </message>
  <message>
   <source>Decides the starting weights. The same seed repeats a run.</source>
   <translation>决定初始权值。种子相同，训练结果就相同。</translation>
  </message>
  <message>
   <source>Decides which rows are drawn.</source>
   <translation>决定抽取哪些样本。</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点符号</translation>
  </message>
  <message>
   <source>Decision map</source>
   <translation>决策区域图</translation>
  </message>
  <message>
   <source>Delays</source>
   <translation>延迟</translation>
  </message>
  <message>
   <source>Delays of the inputs: {delays}.</source>
   <translation>输入延迟：{delays}。</translation>
  </message>
  <message>
   <source>Delays of the targets start at 1, since 0 is the answer itself.</source>
   <translation>目标的延迟从 1 开始，因为 0 就是答案本身。</translation>
  </message>
  <message>
   <source>Delays of the targets: {delays}.</source>
   <translation>目标延迟：{delays}。</translation>
  </message>
  <message>
   <source>Delays rise, and go up to {most:,}, unlike “{text}”.</source>
   <translation>延迟须从小到大，且不超过 {most:,}，“{text}”不符合。</translation>
  </message>
  <message>
   <source>Design</source>
   <translation>设计</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>详细信息</translation>
  </message>
  <message>
   <source>Did you mean “{name}”?</source>
   <translation>是指“{name}”吗？</translation>
  </message>
  <message>
   <source>Discard it</source>
   <translation>丢弃</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Distance along the step's direction</source>
   <translation>沿这一步方向的距离</translation>
  </message>
  <message>
   <source>Diverged</source>
   <translation>发散</translation>
  </message>
  <message>
   <source>Does not hold over time</source>
   <translation>随时间失效</translation>
  </message>
  <message>
   <source>Does not hold over time: {train} on the earlier rows, but {held} on {rows}.</source>
   <translation>随时间失效：较早的样本上{train}，但{rows}上{held}。</translation>
  </message>
  <message>
   <source>Don't save</source>
   <translation>不保存</translation>
  </message>
  <message>
   <source>Dots are real rows, coloured by what was measured.</source>
   <translation>圆点是真实样本，按实测值着色。</translation>
  </message>
  <message>
   <source>Double (64 bits)</source>
   <translation>双精度（64 位）</translation>
  </message>
  <message>
   <source>Drag to see the network as it was at an earlier epoch.</source>
   <translation>拖动可查看网络在先前某一轮的状态。</translation>
  </message>
  <message>
   <source>Drag to set an input. Dashed: beyond the data.</source>
   <translation>拖动可设定输入。虚线：超出数据。</translation>
  </message>
  <message>
   <source>Draw points, and watch the fit follow</source>
   <translation>画上一些点，观察拟合如何随之变化</translation>
  </message>
  <message>
   <source>Draw this algorithm again, with other settings</source>
   <translation>用另一组参数再画一次该算法</translation>
  </message>
  <message>
   <source>Draw your own classes</source>
   <translation>手绘分类数据</translation>
  </message>
  <message>
   <source>Draw your own curve</source>
   <translation>手绘曲线</translation>
  </message>
  <message>
   <source>Each category of {names} was an input of its own.</source>
   <translation>{names} 的每个类别各作为一个输入。</translation>
  </message>
  <message>
   <source>Each class</source>
   <translation>各类别</translation>
  </message>
  <message>
   <source>Each column is a sample</source>
   <translation>每列是一个样本</translation>
  </message>
  <message>
   <source>Each column must be one value, or a flat list as long as the others.</source>
   <translation>每一列必须是单个值，或与其他列等长的一维列表。</translation>
  </message>
  <message>
   <source>Each column of {names} is taken as one sample.</source>
   <translation>{names} 的每一列视为一个样本。</translation>
  </message>
  <message>
   <source>Each dot is a row, placed by how far the score of its true class leads the best other. Rows to the right of the line are classified correctly.</source>
   <translation>每个点是一个样本，其位置表示真实类别的得分比其他类别的最高得分领先多少。直线右侧的样本分类正确。</translation>
  </message>
  <message>
   <source>Each dot is a row. A perfect model puts them all on the dashed line.</source>
   <translation>每个点是一个样本。完美的模型会使所有点都落在虚线上。</translation>
  </message>
  <message>
   <source>Each dot is a row. The nearer it is to the line, the better it is fitted.</source>
   <translation>每个点是一个样本。离直线越近，拟合得越好。</translation>
  </message>
  <message>
   <source>Each error is a target t less the last layer's output, and then weighted by its row, or cut by the tolerance or by Huber's loss. Training seeks to lower F.</source>
   <translation>每个误差等于目标值 t 减去最后一层的输出，再按样本加权，或按容差、Huber 损失削减。训练的目的是减小 F。</translation>
  </message>
  <message>
   <source>Each error is a target t less the last layer's output. Training seeks the weights x that make F, which counts all N errors, as small as it can be.</source>
   <translation>每个误差是目标 t 减去最后一层的输出。F 计入全部 N 个误差，训练就是寻找使 F 尽可能小的权值 x。</translation>
  </message>
  <message>
   <source>Each fold is a stretch of time.</source>
   <translation>每一折是一段连续的时间。</translation>
  </message>
  <message>
   <source>Each gets about {time} worth of epochs.</source>
   <translation>每个选手可运行约合 {time} 的轮数。</translation>
  </message>
  <message>
   <source>Each input and target must be another column of the table.</source>
   <translation>每个输入和目标必须是表格中各不相同的列。</translation>
  </message>
  <message>
   <source>Each input was mapped from its range in the training rows onto −1 to 1.</source>
   <translation>各输入按其在训练样本中的范围映射到 −1 至 1。</translation>
  </message>
  <message>
   <source>Each input's share of the change in the predictions when it is shuffled.</source>
   <translation>分别打乱各输入时，每个输入在预测值的变化中所占的比例。</translation>
  </message>
  <message>
   <source>Each model from a run or Auto-fit is kept here, as is any that you take from a race or a study. You can then compare them, and go back to any.</source>
   <translation>每次训练或自动拟合得到的模型都保存在这里，从竞赛或研究中选用的模型也是如此。之后可以比较它们，或回到其中任何一个。</translation>
  </message>
  <message>
   <source>Each neuron's output</source>
   <translation>每个神经元的输出</translation>
  </message>
  <message>
   <source>Each neuron's sensitivity</source>
   <translation>每个神经元的敏感度</translation>
  </message>
  <message>
   <source>Each neuron's sensitivity, for the first output's error</source>
   <translation>每个神经元对第一个输出的误差的敏感度</translation>
  </message>
  <message>
   <source>Each number gives other rows of the same kind.</source>
   <translation>每个编号给出另一批同类数据。</translation>
  </message>
  <message>
   <source>Each one's RMS error on left-out rows, as a share of the targets' spread.</source>
   <translation>各候选在留出行上的均方根误差，以占目标标准差的比例表示。</translation>
  </message>
  <message>
   <source>Each output's error</source>
   <translation>每个输出的误差</translation>
  </message>
  <message>
   <source>Each racer's computing time for one seed. With no limit given, each racer gets a few seconds' worth of epochs.</source>
   <translation>每个选手在一个种子上的计算时间。若不设任何上限，每个选手可运行约合几秒的轮数。</translation>
  </message>
  <message>
   <source>Each row is a sample</source>
   <translation>每行是一个样本</translation>
  </message>
  <message>
   <source>Each row is an actual class, and each column a predicted one.</source>
   <translation>每行是一个实际类别，每列是一个预测类别。</translation>
  </message>
  <message>
   <source>Each row is drawn at random, as asked.</source>
   <translation>按要求逐个随机抽取样本。</translation>
  </message>
  <message>
   <source>Each row is one step.</source>
   <translation>每行是一步。</translation>
  </message>
  <message>
   <source>Each row needs {count} values: {names}.</source>
   <translation>每行需要 {count} 个值：{names}。</translation>
  </message>
  <message>
   <source>Each step keeps most of the one before, which calms zigzags and allows a larger rate.</source>
   <translation>每一步都保留上一步的大部分，从而减轻来回振荡，并允许更大的学习率。</translation>
  </message>
  <message>
   <source>Each sum is a list of inputs, as in sums=[['a', 'b']].</source>
   <translation>每个和都是一个由输入组成的列表，如 sums=[['a', 'b']]。</translation>
  </message>
  <message>
   <source>Each target was mapped likewise onto {low} to {high}.</source>
   <translation>各目标同样映射到 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>Each weight moves against its slope, times the learning rate α. The next row then starts from the new weights.</source>
   <translation>每个权值逆着其斜率移动，移动量为斜率乘以学习率 α。下一个样本再从新的权值开始。</translation>
  </message>
  <message>
   <source>Each weight moves against its slope, times the learning rate α. The step is taken whether or not the error falls.</source>
   <translation>每个权值逆着其斜率移动，移动量为斜率乘以学习率 α。无论误差是否下降，都走这一步。</translation>
  </message>
  <message>
   <source>Each weight starts between minus this and plus this.</source>
   <translation>每个权值的初值在此数的正负值之间。</translation>
  </message>
  <message>
   <source>Each weight's slope</source>
   <translation>各权值的偏导数</translation>
  </message>
  <message>
   <source>Each with its 90% interval</source>
   <translation>均附 90% 预测区间</translation>
  </message>
  <message>
   <source>Each “{name}” is a record of its own.</source>
   <translation>每个“{name}”是一段独立的记录。</translation>
  </message>
  <message>
   <source>Earlier inputs</source>
   <translation>上一页输入</translation>
  </message>
  <message>
   <source>Earlier values</source>
   <translation>先前的值</translation>
  </message>
  <message>
   <source>Edit the formula…</source>
   <translation>编辑公式…</translation>
  </message>
  <message>
   <source>Effective weights γ</source>
   <translation>有效权值数 γ</translation>
  </message>
  <message>
   <source>Empty rows are left out: {lines}.</source>
   <translation>已略去空行：{lines}。</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>End the run, and keep its best weights.</source>
   <translation>结束本次训练，并保留最好的权值。</translation>
  </message>
  <message>
   <source>Engine faults, after Wang and Xu (generated)</source>
   <translation>发动机故障，仿 Wang 和 Xu（生成）</translation>
  </message>
  <message>
   <source>Epoch</source>
   <translation>轮次</translation>
  </message>
  <message>
   <source>Epoch limit</source>
   <translation>轮数上限</translation>
  </message>
  <message>
   <source>Epoch {epoch:,}</source>
   <translation>第 {epoch:,} 轮</translation>
  </message>
  <message>
   <source>Epoch {epoch} of {algorithm}</source>
   <translation>{algorithm}：第 {epoch} 轮</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>轮数</translation>
  </message>
  <message>
   <source>Epochs a block</source>
   <translation>每块轮数</translation>
  </message>
  <message>
   <source>Epochs a halving</source>
   <translation>减半间隔轮数</translation>
  </message>
  <message>
   <source>Epochs between estimates of the penalty.</source>
   <translation>每隔多少轮估计一次惩罚。</translation>
  </message>
  <message>
   <source>Epochs of the local algorithm in each descent. 0 leaves only the random moves.</source>
   <translation>每次下降时局部算法运行的轮数。设为 0 则只做随机移动。</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>均等</translation>
  </message>
  <message>
   <source>Equation as text</source>
   <translation>文本公式</translation>
  </message>
  <message>
   <source>Equation in LaTeX</source>
   <translation>LaTeX 公式</translation>
  </message>
  <message>
   <source>Equation…</source>
   <translation>公式…</translation>
  </message>
  <message>
   <source>Error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>Error F</source>
   <translation>误差 F</translation>
  </message>
  <message>
   <source>Error against the horizon</source>
   <translation>误差随预测步数的变化</translation>
  </message>
  <message>
   <source>Error by steps ahead: {name}</source>
   <translation>误差随预测步数的变化：{name}</translation>
  </message>
  <message>
   <source>Error curves</source>
   <translation>误差曲线</translation>
  </message>
  <message>
   <source>Error surface</source>
   <translation>误差曲面</translation>
  </message>
  <message>
   <source>Error: {message}</source>
   <translation>错误：{message}</translation>
  </message>
  <message>
   <source>Errors</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>Errors are of the scaled targets. The dashed line is the epoch kept.</source>
   <translation>误差按缩放后的目标计算。虚线是所保留的那一轮。</translation>
  </message>
  <message>
   <source>Errors this small count as none. Scaled targets run from −1 to 1.</source>
   <translation>不超过此值的误差按零计。缩放后的目标在 −1 到 1 之间。</translation>
  </message>
  <message>
   <source>Estimate every</source>
   <translation>估计间隔</translation>
  </message>
  <message>
   <source>Even with no hidden layer, a model of these columns has {least:,} weights. Raise the limit of {limit:,}, or use fewer columns.</source>
   <translation>即使没有隐层，这些列的模型也有 {least:,} 个权值。请提高 {limit:,} 的上限，或减少列数。</translation>
  </message>
  <message>
   <source>Every LM step</source>
   <translation>所有可能的 LM 步</translation>
  </message>
  <message>
   <source>Every check row matches.</source>
   <translation>所有检验行均相符。</translation>
  </message>
  <message>
   <source>Every factor needs a name.</source>
   <translation>每个因素都需要名称。</translation>
  </message>
  <message>
   <source>Every row is left out or has a weight of 0, so there is nothing to fit.</source>
   <translation>所有样本都被略去或权重为 0，没有可拟合的内容。</translation>
  </message>
  <message>
   <source>Every run that the limits allow is in the table already.</source>
   <translation>限制范围内的所有试验都已在表格中。</translation>
  </message>
  <message>
   <source>Every training error is within the tolerance of {size:g}.</source>
   <translation>所有训练误差都在容差 {size:g} 以内。</translation>
  </message>
  <message>
   <source>Every training row has a weight of 0, so there is nothing to fit.</source>
   <translation>所有训练样本的权重都是 0，没有可拟合的内容。</translation>
  </message>
  <message>
   <source>Every usable row was trained on.</source>
   <translation>所有可用样本均用于训练。</translation>
  </message>
  <message>
   <source>Every weight is frozen, so there is nothing to train.</source>
   <translation>所有权值都已冻结，没有可训练的内容。</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Excel 工作簿</translation>
  </message>
  <message>
   <source>Expected: {value}</source>
   <translation>预期：{value}</translation>
  </message>
  <message>
   <source>Experiments to run, in this order</source>
   <translation>要做的试验（按此顺序）</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Export the worksheet</source>
   <translation>导出演算表</translation>
  </message>
  <message>
   <source>Exported {name}.</source>
   <translation>已导出 {name}。</translation>
  </message>
  <message>
   <source>Exporting to ONNX needs the onnx package. Install it with: pip install onnx</source>
   <translation>导出为 ONNX 需要 onnx 包。安装方法：pip install onnx</translation>
  </message>
  <message>
   <source>Exporting {name}</source>
   <translation>正在导出 {name}</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>Extra inputs</source>
   <translation>附加输入</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>Factor</source>
   <translation>因素</translation>
  </message>
  <message>
   <source>Factors</source>
   <translation>因素</translation>
  </message>
  <message>
   <source>Faded where it leaves the training data</source>
   <translation>离开训练数据的部分以浅色显示</translation>
  </message>
  <message>
   <source>False alarms</source>
   <translation>假正例率</translation>
  </message>
  <message>
   <source>False positive rate</source>
   <translation>假正率</translation>
  </message>
  <message>
   <source>Far beyond the other values in {names}, and kept: {lines}.</source>
   <translation>远离{names}中的其他值，但已保留：{lines}。</translation>
  </message>
  <message>
   <source>Far beyond the other values in {names}, so left out: {values} on {lines}.</source>
   <translation>远离{names}中的其他值，已排除：{lines}的 {values}。</translation>
  </message>
  <message>
   <source>Far beyond the other values, so left out.</source>
   <translation>远离其他值，已排除。</translation>
  </message>
  <message>
   <source>Fast Levenberg-Marquardt</source>
   <translation>快速 Levenberg-Marquardt</translation>
  </message>
  <message>
   <source>Faster</source>
   <translation>加速</translation>
  </message>
  <message>
   <source>Feed the time itself.</source>
   <translation>把时间本身作为输入。</translation>
  </message>
  <message>
   <source>Feed the time of day, the day of the week and the time of year.</source>
   <translation>把时刻、星期和一年中的时节作为输入。</translation>
  </message>
  <message>
   <source>Fill</source>
   <translation>填补值</translation>
  </message>
  <message>
   <source>Fill a gap with the training rows' typical value, or leave the whole row out.</source>
   <translation>用训练集的典型值填补空缺，或略去整行。</translation>
  </message>
  <message>
   <source>Fill the window</source>
   <translation>铺满窗口</translation>
  </message>
  <message>
   <source>Fill them in</source>
   <translation>填补</translation>
  </message>
  <message>
   <source>Filter by name</source>
   <translation>按名称筛选</translation>
  </message>
  <message>
   <source>Find an input</source>
   <translation>查找输入</translation>
  </message>
  <message>
   <source>Find each racer's best learning rate before the start, so that nobody loses to a bad setting.</source>
   <translation>开赛前为每个选手找出最佳学习率，以免有谁因设置不当而落败。</translation>
  </message>
  <message>
   <source>Find the best inputs</source>
   <translation>寻找最佳输入</translation>
  </message>
  <message>
   <source>Find the rate that does best from this start</source>
   <translation>寻找从这个起点出发效果最好的学习率</translation>
  </message>
  <message>
   <source>Finding a goal…</source>
   <translation>正在确定误差目标…</translation>
  </message>
  <message>
   <source>Fine control of μ</source>
   <translation>精细调节 μ</translation>
  </message>
  <message>
   <source>First place is shared: {names}. {axis}: from {amount}.</source>
   <translation>并列第一：{names}。{axis}：最少 {amount}。</translation>
  </message>
  <message>
   <source>Fit a radial-basis-function network to the same rows, and add its scores.</source>
   <translation>用相同的样本拟合一个径向基函数网络，并列出其得分。</translation>
  </message>
  <message>
   <source>Fit the target as a quantity, or treat each of its values as a class.</source>
   <translation>把目标当作数量来拟合，或把它的每个值当作一个类别。</translation>
  </message>
  <message>
   <source>Fitted curve</source>
   <translation>拟合曲线</translation>
  </message>
  <message>
   <source>Fitted surface</source>
   <translation>拟合曲面</translation>
  </message>
  <message>
   <source>Fitting an RBF network</source>
   <translation>正在拟合 RBF 网络</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>Floor</source>
   <translation>下限</translation>
  </message>
  <message>
   <source>Fold</source>
   <translation>折次</translation>
  </message>
  <message>
   <source>Folds</source>
   <translation>折数</translation>
  </message>
  <message>
   <source>Follow Auto-fit's recipe</source>
   <translation>按自动拟合的配方重做</translation>
  </message>
  <message>
   <source>Followed the recipe on other rows or settings, so the model is a new one.</source>
   <translation>按配方重做时所用的行或设置不同，因此这是一个新模型。</translation>
  </message>
  <message>
   <source>Followed the recipe on the rows that it was made on.</source>
   <translation>已在生成配方时所用的行上按配方重做。</translation>
  </message>
  <message>
   <source>For OpenCV, choose single: it can give wrong answers in double.</source>
   <translation>用于 OpenCV 时请选单精度：它在双精度下可能给出错误结果。</translation>
  </message>
  <message>
   <source>For each class: the share of its rows that are found, against the share of other rows that raise a false alarm. An area (AUC) of 1 is perfect, and 0.5 is guessing.</source>
   <translation>每个类别的样本被检出的比例，与其他样本被误报为该类的比例之间的关系。面积（AUC）为 1 是完美的，0.5 相当于瞎猜。</translation>
  </message>
  <message>
   <source>For rows in time order: feed the network earlier values of the targets and the inputs, to simulate a system or forecast a series.</source>
   <translation>适用于按时间排列的行：把目标和输入先前的值送入网络，以仿真系统或预测序列。</translation>
  </message>
  <message>
   <source>For shares by prior: how often each class is really met, such as “good:9, faulty:1”. A class that is not named gets 1.</source>
   <translation>用于按先验分配比重：各类别实际出现的频率，如“正常:9, 故障:1”。未列出的类别取 1。</translation>
  </message>
  <message>
   <source>Forecast</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>Forecast with a copy of the model that is trained on the held-out rows too.</source>
   <translation>用模型的一个副本来预测，该副本也在留出的行上训练过。</translation>
  </message>
  <message>
   <source>Forget the imported weights</source>
   <translation>丢弃导入的权值</translation>
  </message>
  <message>
   <source>Forget the typed weights</source>
   <translation>清除输入的权值</translation>
  </message>
  <message>
   <source>Forget your answers, and let the reader decide again.</source>
   <translation>清除你的回答，重新自动判断。</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>Formula column</source>
   <translation>公式列</translation>
  </message>
  <message>
   <source>Formula…</source>
   <translation>公式…</translation>
  </message>
  <message>
   <source>Forward</source>
   <translation>前向传播</translation>
  </message>
  <message>
   <source>Forward pass</source>
   <translation>前向传播</translation>
  </message>
  <message>
   <source>Found</source>
   <translation>真正例率</translation>
  </message>
  <message>
   <source>Free every weight, and start again from the seed's weights.</source>
   <translation>解冻所有权值，并从随机种子给出的权值重新开始。</translation>
  </message>
  <message>
   <source>Free text</source>
   <translation>自由文本</translation>
  </message>
  <message>
   <source>Freeze</source>
   <translation>冻结</translation>
  </message>
  <message>
   <source>From {before} to {after}: a gain of {gain}. In steps, it begins to move at {dead}, is 63% of the way at {rise}, and settles at {settling}.</source>
   <translation>从 {before} 到 {after}：增益为 {gain}。它在第 {dead} 步开始变化，第 {rise} 步完成 63%，第 {settling} 步稳定。</translation>
  </message>
  <message>
   <source>From {low:.6g} to {high:.6g}.</source>
   <translation>从 {low:.6g} 到 {high:.6g}。</translation>
  </message>
  <message>
   <source>Frozen weights</source>
   <translation>冻结的权值</translation>
  </message>
  <message>
   <source>Frozen weights are numbered from 0 to {last}.</source>
   <translation>冻结权值的编号应在 0 到 {last} 之间。</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>全屏</translation>
  </message>
  <message>
   <source>GIF…</source>
   <translation>GIF…</translation>
  </message>
  <message>
   <source>Gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <source>Gap to the first</source>
   <translation>与第一名的差距</translation>
  </message>
  <message>
   <source>Gaps in {names} are filled with a typical value: {lines}.</source>
   <translation>{names}中的缺失值已用典型值填补：{lines}。</translation>
  </message>
  <message>
   <source>Gaps in {names} repeat the value before them: {lines}.</source>
   <translation>{names}中的空缺沿用前一个值：{lines}。</translation>
  </message>
  <message>
   <source>Gauss-Newton</source>
   <translation>高斯-牛顿法</translation>
  </message>
  <message>
   <source>Generate other rows of the same kind.</source>
   <translation>另外生成一批同类数据。</translation>
  </message>
  <message>
   <source>Genetic algorithm</source>
   <translation>遗传算法</translation>
  </message>
  <message>
   <source>Get</source>
   <translation>得到</translation>
  </message>
  <message>
   <source>Getting ready for the race…</source>
   <translation>正在准备竞赛…</translation>
  </message>
  <message>
   <source>Give Auto-fit more time, or train a larger network.</source>
   <translation>请多给自动拟合一些时间，或训练更大的网络。</translation>
  </message>
  <message>
   <source>Give a cell as LINE:COLUMN, not “{text}”.</source>
   <translation>请以 LINE:COLUMN 的形式指定单元格，而不是“{text}”。</translation>
  </message>
  <message>
   <source>Give a file's path, a Table, a data frame or a dict of columns, not a {kind}. To train on bare arrays, use `fit`.</source>
   <translation>请给出文件路径、Table、数据框或由各列组成的字典，而不是 {kind}。若要直接用数组训练，请使用 `fit`。</translation>
  </message>
  <message>
   <source>Give a project, a trained run or a model, not a {kind}.</source>
   <translation>请提供项目、训练结果或模型，而不是 {kind}。</translation>
  </message>
  <message>
   <source>Give a row for each step, oldest first. Later rows use a measured target where there is one, and else the prediction. An empty row starts a new series.</source>
   <translation>每步一行，最早的在前。有实测目标值时，后面的行使用实测值，否则使用预测值。空行之后开始新的序列。</translation>
  </message>
  <message>
   <source>Give each tenfold of effort the same width.</source>
   <translation>计算量每增大十倍，占相同的宽度。</translation>
  </message>
  <message>
   <source>Give every class an equal say, the share stated as its prior, or more where its error is larger.</source>
   <translation>让各类别比重相等、按给定的先验分配，或误差越大比重越大。</translation>
  </message>
  <message>
   <source>Give lines as in 12,40-45, or a condition as in age &gt; 90.</source>
   <translation>请给出行号（如 12,40-45）或条件（如 age &gt; 90）。</translation>
  </message>
  <message>
   <source>Give lines, such as 12, 40-45, or a condition, such as age &gt; 90 and mix = B. The rows stay in the table, but are neither trained on nor scored.</source>
   <translation>请给出行号（如 12, 40-45）或条件（如 age &gt; 90 and mix = B）。这些行仍留在表格中，但不参与训练和评分。</translation>
  </message>
  <message>
   <source>Give the lesson a title.</source>
   <translation>请为课程填写标题。</translation>
  </message>
  <message>
   <source>Give the measured values, oldest first. The rows below them are the forecast.</source>
   <translation>请填入实测值，最早的在前。其下各行即为预测。</translation>
  </message>
  <message>
   <source>Give the network {formula} as a further input.</source>
   <translation>把 {formula} 作为网络的附加输入。</translation>
  </message>
  <message>
   <source>Give up after this many shakes in a row without a better error.</source>
   <translation>连续扰动这么多次而误差没有改善即放弃。</translation>
  </message>
  <message>
   <source>Gives each weight a step size of its own, and uses only the sign of the slope.</source>
   <translation>每个权值各有自己的步长，且只使用斜率的符号。</translation>
  </message>
  <message>
   <source>Go back to the starting weights.</source>
   <translation>回到初始权值。</translation>
  </message>
  <message>
   <source>Go on after this many epochs at the latest.</source>
   <translation>最多训练这么多轮就转入下一块。</translation>
  </message>
  <message>
   <source>Go on when the block's mean squared error is this low.</source>
   <translation>该块的均方误差低到此值时转入下一块。</translation>
  </message>
  <message>
   <source>Go on writing</source>
   <translation>继续编写</translation>
  </message>
  <message>
   <source>Goal</source>
   <translation>误差目标</translation>
  </message>
  <message>
   <source>Goal (tighter to the right)</source>
   <translation>目标误差（越往右越严）</translation>
  </message>
  <message>
   <source>Goal by goal</source>
   <translation>各目标对比</translation>
  </message>
  <message>
   <source>Goal in {reached} of {seeds}</source>
   <translation>{seeds} 次中 {reached} 次达标</translation>
  </message>
  <message>
   <source>Goal: a training error of {goal:g}, set by a trial run.</source>
   <translation>目标：训练误差 {goal:g}，由试训练确定。</translation>
  </message>
  <message>
   <source>Goal: a training error of {goal:g}.</source>
   <translation>目标：训练误差 {goal:g}。</translation>
  </message>
  <message>
   <source>Good fit</source>
   <translation>拟合良好</translation>
  </message>
  <message>
   <source>Good fit: {held} on {rows}, against {linear} for a linear model.</source>
   <translation>拟合良好：{rows}上{held}，线性模型{linear}。</translation>
  </message>
  <message>
   <source>Good fit: {held} on {rows}.</source>
   <translation>拟合良好：{rows}上{held}。</translation>
  </message>
  <message>
   <source>Gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <source>Gradient agreement</source>
   <translation>梯度一致法</translation>
  </message>
  <message>
   <source>Gradient descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <source>Greek (1253)</source>
   <translation>希腊文（1253）</translation>
  </message>
  <message>
   <source>Grey is what was measured. The coloured line is the network fed its own earlier outputs: it sees measured targets only where a run starts.</source>
   <translation>灰色是实测值。彩色线是网络以自己先前的输出为输入所得：它只在每次运行的起点看到实测的目标值。</translation>
  </message>
  <message>
   <source>Grey ones are of another category.</source>
   <translation>灰点属于其他类别。</translation>
  </message>
  <message>
   <source>Growing horizon</source>
   <translation>逐步加长的预测步数</translation>
  </message>
  <message>
   <source>Grows one hidden layer from small until that stops helping, and tries two layers when one gets large, as Tao and Fang advise. The validation rows choose; the test rows have no say.</source>
   <translation>按照 Tao 和 Fang 的建议，从小到大增大单个隐层，直到不再有帮助；单层较大时再尝试两层。选择只依据验证集，测试集不参与。</translation>
  </message>
  <message>
   <source>H is an estimate of the curvature, learnt from how the gradient changed over earlier steps. A line search picks the distance α.</source>
   <translation>H 是曲率的估计，由先前各步中梯度的变化学得。距离 α 由线搜索确定。</translation>
  </message>
  <message>
   <source>Header line</source>
   <translation>表头所在行</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Held at their last values</source>
   <translation>保持最后的值</translation>
  </message>
  <message>
   <source>Help on this tab</source>
   <translation>本页的帮助（英文）</translation>
  </message>
  <message>
   <source>Hidden layers</source>
   <translation>隐层</translation>
  </message>
  <message>
   <source>Hidden neurons</source>
   <translation>隐层神经元</translation>
  </message>
  <message>
   <source>Hidden size</source>
   <translation>隐层神经元数</translation>
  </message>
  <message>
   <source>Hidden size {sizes} ({weights:,} weights) is the smallest within {tolerance:g} % of the lowest validation error.</source>
   <translation>在与最低验证误差相差不超过 {tolerance:g}% 的网络中，隐层神经元数 {sizes}（{weights:,} 个权值）最小。</translation>
  </message>
  <message>
   <source>Hide the answer</source>
   <translation>隐藏答案</translation>
  </message>
  <message>
   <source>High</source>
   <translation>上限</translation>
  </message>
  <message>
   <source>Histogram</source>
   <translation>直方图</translation>
  </message>
  <message>
   <source>Hit</source>
   <translation>逼近</translation>
  </message>
  <message>
   <source>Hit the limit</source>
   <translation>达到上限</translation>
  </message>
  <message>
   <source>Hold</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>Hold out some test rows, or cross-validate.</source>
   <translation>请留出一些测试样本，或进行交叉验证。</translation>
  </message>
  <message>
   <source>Hold this value in the search</source>
   <translation>搜索时固定此值</translation>
  </message>
  <message>
   <source>Holds</source>
   <translation>内容</translation>
  </message>
  <message>
   <source>How alike residuals are that lie so many steps apart. Those of a long run always are. Those of one step should keep within the grey band, as pure noise does at 19 lags in 20; where they leave it, that delay may help.</source>
   <translation>相隔这么多步的残差有多相似。长时间运行的残差总是相似的。单步残差应落在灰色带内，纯噪声在 20 个滞后中有 19 个如此；若在某处超出，加入该延迟可能有帮助。</translation>
  </message>
  <message>
   <source>How each error fell, or what each racer took to reach every goal on the way.</source>
   <translation>各选手的误差如何下降，或到达沿途每个目标各花了多少代价。</translation>
  </message>
  <message>
   <source>How each layer's weights and biases are spread. The end bars hold any outliers.</source>
   <translation>各层权值和偏置的分布。两端的柱包含离群值。</translation>
  </message>
  <message>
   <source>How far ahead the model is trained and scored. If empty, it runs free.</source>
   <translation>训练和评分时向前预测多少步。留空则为自由运行。</translation>
  </message>
  <message>
   <source>How far each weight moves</source>
   <translation>各权值的改变量</translation>
  </message>
  <message>
   <source>How far each weight moves at first.</source>
   <translation>每个权值起初移动多远。</translation>
  </message>
  <message>
   <source>How far off a reply may be</source>
   <translation>回答允许的偏差</translation>
  </message>
  <message>
   <source>How far to look ahead when measuring the curvature.</source>
   <translation>测量曲率时向前探测多远。</translation>
  </message>
  <message>
   <source>How fast the picture plays. The racers' own times stay the same.</source>
   <translation>画面播放的快慢，不影响选手各自的用时。</translation>
  </message>
  <message>
   <source>How fast training runs. A phase is one part of an epoch, such as trying a step. “Slow start” lets you watch the first three seconds, and then runs at full speed. The result is the same at any speed.</source>
   <translation>训练运行的快慢。阶段是一轮中的一部分，例如尝试一步。“慢速起步”让你看清最初三秒，然后全速运行。无论速度如何，结果都相同。</translation>
  </message>
  <message>
   <source>How good is this set-up on unseen rows?</source>
   <translation>这套设置在未见过的样本上效果如何？</translation>
  </message>
  <message>
   <source>How it was made</source>
   <translation>建模过程</translation>
  </message>
  <message>
   <source>How it was read</source>
   <translation>读取方式</translation>
  </message>
  <message>
   <source>How many blocks the rows are dealt into.</source>
   <translation>把样本分成多少块。</translation>
  </message>
  <message>
   <source>How many experiments to plan.</source>
   <translation>要安排多少次试验。</translation>
  </message>
  <message>
   <source>How many networks live, and are born, each epoch.</source>
   <translation>每轮存活的网络数，也是新生的网络数。</translation>
  </message>
  <message>
   <source>How many neurons does this table need?</source>
   <translation>这个表格需要多少个神经元？</translation>
  </message>
  <message>
   <source>How many rows are generated.</source>
   <translation>生成多少行数据。</translation>
  </message>
  <message>
   <source>How many rows of each class got each answer. The diagonal is right.</source>
   <translation>每个类别中有多少样本得到了各个答案。对角线上的是正确的。</translation>
  </message>
  <message>
   <source>How many rows' targets to start from. After those, only the inputs are read.</source>
   <translation>用前多少行的目标值作为起点。此后只读取输入。</translation>
  </message>
  <message>
   <source>How many steps after the end of the rows.</source>
   <translation>预测到最后一行之后多少步。</translation>
  </message>
  <message>
   <source>How many values each factor takes.</source>
   <translation>每个因素取几个值。</translation>
  </message>
  <message>
   <source>How much of the average gradient is kept at each step.</source>
   <translation>每一步保留多少平均梯度。</translation>
  </message>
  <message>
   <source>How much of the average squared gradient is kept.</source>
   <translation>保留多少梯度平方的平均值。</translation>
  </message>
  <message>
   <source>How much of the last direction goes into the next.</source>
   <translation>上一个方向在下一个方向中占多少。</translation>
  </message>
  <message>
   <source>How much the prediction moves when one input is shuffled between rows. This shows what the model leans on, not what causes what.</source>
   <translation>把一个输入在各样本间打乱后，预测值变化多少。它表明模型依赖什么，并不表示因果关系。</translation>
  </message>
  <message>
   <source>How often a poor step may be bent before it is judged.</source>
   <translation>评判不理想的一步之前，最多可修正几次。</translation>
  </message>
  <message>
   <source>How often this class is really met, compared with the others.</source>
   <translation>与其他类别相比，此类别实际出现的频率。</translation>
  </message>
  <message>
   <source>How should “{name}” be read?</source>
   <translation>应如何读取“{name}”？</translation>
  </message>
  <message>
   <source>How the file's bytes stand for letters.</source>
   <translation>文件中的字节如何表示文字。</translation>
  </message>
  <message>
   <source>How the selected model was made, for a paper or a report.</source>
   <translation>所选模型的建立方法，可用于论文或报告。</translation>
  </message>
  <message>
   <source>Huber</source>
   <translation>Huber</translation>
  </message>
  <message>
   <source>Huber counts a large error by its size, not its square, so a few bad rows pull less. Softmax outputs always take cross-entropy.</source>
   <translation>Huber 损失按大误差的绝对值而不是平方计算，所以少数坏样本的影响较小。softmax 输出总是使用交叉熵。</translation>
  </message>
  <message>
   <source>Huber loss</source>
   <translation>Huber 损失</translation>
  </message>
  <message>
   <source>If it is a label, keep it with {option}.</source>
   <translation>如果它是类别标签，可用 {option} 保留。</translation>
  </message>
  <message>
   <source>If the network has learnt from these rows before, the test scores flatter it.</source>
   <translation>如果网络以前学过这些样本，测试得分会偏高。</translation>
  </message>
  <message>
   <source>Ignore {count:,} columns</source>
   <translation>忽略 {count:,} 列</translation>
  </message>
  <message>
   <source>Ignore “{name}”</source>
   <translation>忽略“{name}”</translation>
  </message>
  <message>
   <source>Ignored</source>
   <translation>忽略</translation>
  </message>
  <message>
   <source>Ignores errors inside a tolerance, so training works on the rows that are still wrong.</source>
   <translation>忽略容差以内的误差，使训练集中于仍有错误的样本。</translation>
  </message>
  <message>
   <source>Imported from MATLAB, where its algorithm was {name}.</source>
   <translation>从 MATLAB 导入，原训练算法为 {name}。</translation>
  </message>
  <message>
   <source>Imported from MATLAB.</source>
   <translation>从 MATLAB 导入。</translation>
  </message>
  <message>
   <source>In a simulation the network is fed its own outputs, as it will be in use. One step feeds it the measured ones.</source>
   <translation>仿真时网络的输入是它自己的输出，与实际使用时相同。单步预测则输入实测值。</translation>
  </message>
  <message>
   <source>In all, {count:,} rows were not used.</source>
   <translation>共有 {count:,} 个样本未使用。</translation>
  </message>
  <message>
   <source>In every training row, {sums}.</source>
   <translation>每个训练样本都满足 {sums}。</translation>
  </message>
  <message>
   <source>In range</source>
   <translation>在范围内</translation>
  </message>
  <message>
   <source>In sample mode, how many shuffled rows each step sees.</source>
   <translation>逐样本方式下，每一步使用多少个打乱后的样本。</translation>
  </message>
  <message>
   <source>In the file: {text}</source>
   <translation>文件中为：{text}</translation>
  </message>
  <message>
   <source>In this order: {names}.</source>
   <translation>顺序为：{names}。</translation>
  </message>
  <message>
   <source>In training, some of these follow from the others: {names}.</source>
   <translation>在训练数据中，其中一些可由其余的推出：{names}。</translation>
  </message>
  <message>
   <source>In use</source>
   <translation>已使用</translation>
  </message>
  <message>
   <source>In “{name}”, “{text}” counts as missing. Rows with it: {count:,}.</source>
   <translation>“{name}”中的“{text}”按缺失值处理，共 {count:,} 行。</translation>
  </message>
  <message>
   <source>In “{name}”, “{text}” counts as “{usual}”.</source>
   <translation>“{name}”中的“{text}”按“{usual}”处理。</translation>
  </message>
  <message>
   <source>In “{name}”, “{text}” is read as {value:.15g}.</source>
   <translation>“{name}”中的“{text}”读作 {value:.15g}。</translation>
  </message>
  <message>
   <source>In “{name}”: {text}</source>
   <translation>在“{name}”中：{text}</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>输入</translation>
  </message>
  <message>
   <source>Input delays</source>
   <translation>输入延迟</translation>
  </message>
  <message>
   <source>Input noise</source>
   <translation>输入噪声</translation>
  </message>
  <message>
   <source>Inputs</source>
   <translation>输入</translation>
  </message>
  <message>
   <source>Inputs that are each in range can make a combination that was never tried. This keeps every input within {share:.0%} of its range from one real row.</source>
   <translation>各个输入即使都在范围内，其组合也可能从未试过。此选项使每个输入与某个真实样本的差距不超过其范围的 {share:.0%}。</translation>
  </message>
  <message>
   <source>Inputs to come</source>
   <translation>未来的输入</translation>
  </message>
  <message>
   <source>Inputs: {input:,} · targets: {target:,} · ignored: {ignored:,}</source>
   <translation>输入：{input:,} · 目标：{target:,} · 忽略：{ignored:,}</translation>
  </message>
  <message>
   <source>Insert a column's name.</source>
   <translation>插入列名。</translation>
  </message>
  <message>
   <source>Inside</source>
   <translation>计算过程</translation>
  </message>
  <message>
   <source>It beats repeating the past for {count} steps. If that is far enough, set the horizon to it.</source>
   <translation>在 {count} 步以内它优于简单重复历史值。如果这已够用，请把预测步数设为该值。</translation>
  </message>
  <message>
   <source>It ends too soon: a column or a number must follow.</source>
   <translation>式子不完整：后面还需要一列或一个数。</translation>
  </message>
  <message>
   <source>It goes downhill between the random moves.</source>
   <translation>在两次随机移动之间用它来下降。</translation>
  </message>
  <message>
   <source>It has delays between its layers, as distdelaynet does.</source>
   <translation>它的层与层之间有延迟，如 distdelaynet。</translation>
  </message>
  <message>
   <source>It has far more keys or values than a lesson needs.</source>
   <translation>其中的键或值远多于课程所需。</translation>
  </message>
  <message>
   <source>It has more than {most} classes.</source>
   <translation>它的类别超过 {most} 个。</translation>
  </message>
  <message>
   <source>It has more than {most} hidden layers.</source>
   <translation>它的隐层超过 {most} 个。</translation>
  </message>
  <message>
   <source>It has no weights yet. Train it in MATLAB first.</source>
   <translation>它还没有权值。请先在 MATLAB 中训练。</translation>
  </message>
  <message>
   <source>It has not learnt from the latest rows. Add “{option}” to include them.</source>
   <translation>模型没有学习最新的样本。加上“{option}”可将它们包括在内。</translation>
  </message>
  <message>
   <source>It has {count:,} rows, and the table has {rows:,}.</source>
   <translation>它有 {count:,} 行，而表格有 {rows:,} 行。</translation>
  </message>
  <message>
   <source>It has {count:,} weights, of {most:,} allowed.</source>
   <translation>它有 {count:,} 个权值，上限为 {most:,} 个。</translation>
  </message>
  <message>
   <source>It is fed {inputs} at delays {delays}.</source>
   <translation>输入为 {inputs}，延迟为 {delays}。</translation>
  </message>
  <message>
   <source>It is for a network without delays.</source>
   <translation>它只适用于不带延迟的网络。</translation>
  </message>
  <message>
   <source>It is made from a target, so it will be no input.</source>
   <translation>它由目标算出，因此不会作为输入。</translation>
  </message>
  <message>
   <source>It is not text in UTF-8. Save it with that encoding.</source>
   <translation>它不是 UTF-8 文本。请用该编码保存。</translation>
  </message>
  <message>
   <source>It sets the order of the rows, and shows their gaps.</source>
   <translation>它决定各行的顺序，并显示其中的缺口。</translation>
  </message>
  <message>
   <source>It takes the columns as they are in the table, with no gaps.</source>
   <translation>直接代入表格中各列的原始值，不能有缺失值。</translation>
  </message>
  <message>
   <source>It takes {count} runs to try every category.</source>
   <translation>要试遍每个类别，需要 {count} 次试验。</translation>
  </message>
  <message>
   <source>It uses Qt and PySide6 (© The Qt Company Ltd. and others, GNU LGPL version 3), Apache Arrow and Material Design Icons (Apache License 2.0), and other free software.</source>
   <translation>本软件使用 Qt 和 PySide6（© The Qt Company Ltd. 等，GNU LGPL 第 3 版）、Apache Arrow 和 Material Design Icons（Apache License 2.0），以及其他自由软件。</translation>
  </message>
  <message>
   <source>It was made for a newer LMBP Studio. Please update.</source>
   <translation>它是为较新版本的 LMBP Studio 制作的。请更新程序。</translation>
  </message>
  <message>
   <source>It was the best of {count} seeds in a race.</source>
   <translation>它是竞赛的 {count} 个种子中最好的一个。</translation>
  </message>
  <message>
   <source>It was the best on the validation rows of {starts} starts, in a study of {count} candidates ({subject}: {label}).</source>
   <translation>在对 {count} 个候选的研究中（{subject}：{label}），它是 {starts} 次初始化中验证误差最小的一个。</translation>
  </message>
  <message>
   <source>It was trained for {epochs:,} epochs.</source>
   <translation>共训练 {epochs:,} 轮。</translation>
  </message>
  <message>
   <source>It was trained on an earlier version of the table, with {rows:,} rows, and its results are on those.</source>
   <translation>它是用表格的早期版本（{rows:,} 行）训练的，其结果也基于这些样本。</translation>
  </message>
  <message>
   <source>It works on the squared error, not on Huber's loss.</source>
   <translation>它适用于平方误差，不适用于 Huber 损失。</translation>
  </message>
  <message>
   <source>Its 90% interval is {low} to {high}.</source>
   <translation>其 90% 区间为 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>Its RMSE is {own}, against {theirs} for “{naive}”.</source>
   <translation>其 RMSE 为 {own}，而“{naive}”为 {theirs}。</translation>
  </message>
  <message>
   <source>Its answers are to another lesson.</source>
   <translation>其中的回答属于另一课。</translation>
  </message>
  <message>
   <source>Its delays or its output layer are not those of a narxnet.</source>
   <translation>它的延迟或输出层与 narxnet 不同。</translation>
  </message>
  <message>
   <source>Its layers are not one plain chain, as in cascadeforwardnet.</source>
   <translation>它的各层不是简单的逐层连接，如 cascadeforwardnet。</translation>
  </message>
  <message>
   <source>Its longest delay is {count}, so trust it after that many rows.</source>
   <translation>最长延迟为 {count}，这么多行之后的结果才可信。</translation>
  </message>
  <message>
   <source>Its settings for time were: {settings}.</source>
   <translation>时间方面的设置为：{settings}。</translation>
  </message>
  <message>
   <source>Its softmax outputs are rescaled, so they are not probabilities.</source>
   <translation>它的 softmax 输出经过了缩放，因此不是概率。</translation>
  </message>
  <message>
   <source>J has a row for each error and a column for each weight, and says how that error moves with that weight. So it predicts every error after a step Δx, as e + JΔx. A gradient method sees only one weighted sum of these rows.</source>
   <translation>J 中每个误差一行，每个权值一列，表示该误差如何随该权值变化。因此它能预测走一步 Δx 之后的每个误差，即 e + JΔx。梯度法只能看到这些行的一个加权和。</translation>
  </message>
  <message>
   <source>Jacobian</source>
   <translation>雅可比矩阵</translation>
  </message>
  <message>
   <source>Japanese (Shift JIS)</source>
   <translation>日文（Shift JIS）</translation>
  </message>
  <message>
   <source>Jitter</source>
   <translation>权值扰动</translation>
  </message>
  <message>
   <source>Judge it on a file that holds its inputs and targets, or use it in Predict.</source>
   <translation>可用含有其输入和目标的文件来评价它，或在“预测”中使用。</translation>
  </message>
  <message>
   <source>Judge this model on new rows that hold both its inputs and its targets.</source>
   <translation>用同时含有输入和目标的新样本评价此模型。</translation>
  </message>
  <message>
   <source>Judging…</source>
   <translation>正在评估…</translation>
  </message>
  <message>
   <source>JᵀJ is estimated from {rows:,} of the rows.</source>
   <translation>JᵀJ 是用其中 {rows:,} 个样本估计的。</translation>
  </message>
  <message>
   <source>JᵀJ is singular, or nearly so: the rows do not pin down every weight, and Gauss-Newton has no usable step. This is why LM adds μ to the diagonal.</source>
   <translation>JᵀJ 奇异或接近奇异：样本不足以确定每个权值，高斯-牛顿法得不到可用的一步。这就是 LM 在对角线上加 μ 的原因。</translation>
  </message>
  <message>
   <source>Keep a prediction above or below a value, such as a cost or a purity.</source>
   <translation>使某个预测值（如成本或纯度）不低于或不高于给定值。</translation>
  </message>
  <message>
   <source>Keep the exact relations between inputs</source>
   <translation>保持输入之间的精确关系</translation>
  </message>
  <message>
   <source>Keep the inputs' total</source>
   <translation>保持各输入的总和</translation>
  </message>
  <message>
   <source>Keep these cells</source>
   <translation>保留这些单元格</translation>
  </message>
  <message>
   <source>Keep to bounds</source>
   <translation>不超出界限</translation>
  </message>
  <message>
   <source>Keep {sums}</source>
   <translation>保持 {sums}</translation>
  </message>
  <message>
   <source>Kept models</source>
   <translation>已保存的模型</translation>
  </message>
  <message>
   <source>Kept related as in training: {names}.</source>
   <translation>保持训练数据中的关系：{names}。</translation>
  </message>
  <message>
   <source>Kept the weights of epoch {epoch}, the best.</source>
   <translation>已保留最好的第 {epoch} 轮的权值。</translation>
  </message>
  <message>
   <source>Kind of network, best first</source>
   <translation>网络类型（最佳在前）</translation>
  </message>
  <message>
   <source>Known beforehand</source>
   <translation>事先已知</translation>
  </message>
  <message>
   <source>Korean (949)</source>
   <translation>韩文（949）</translation>
  </message>
  <message>
   <source>L1 (sizes)</source>
   <translation>L1（绝对值）</translation>
  </message>
  <message>
   <source>L2 (squares)</source>
   <translation>L2（平方）</translation>
  </message>
  <message>
   <source>LM takes μ = {mu}: error {before} → {after}</source>
   <translation>LM 采用 μ = {mu}：误差 {before} → {after}</translation>
  </message>
  <message>
   <source>LM with a penalty on large weights that sets itself. Best for few or noisy rows.</source>
   <translation>在 LM 中对大权值加以惩罚，惩罚强度自动确定。最适合样本少或有噪声的数据。</translation>
  </message>
  <message>
   <source>LM with finer control of μ and steps that bend along valleys. Quickest to a tight goal.</source>
   <translation>更精细地调节 μ，并让每一步顺着谷底弯曲的 LM。达到严格的误差目标最快。</translation>
  </message>
  <message>
   <source>LM with μ = 0. It fails on all but the smallest networks, which shows why μ is there.</source>
   <translation>即 μ = 0 的 LM。除了极小的网络以外都会失败，这正说明了 μ 的作用。</translation>
  </message>
  <message>
   <source>LMBP Studio did not close properly. Your work on “{name}” was kept at {time}.</source>
   <translation>LMBP Studio 上次未正常关闭。你在“{name}”上的工作已于 {time} 自动保存。</translation>
  </message>
  <message>
   <source>LMBP Studio manual</source>
   <translation>LMBP Studio 手册</translation>
  </message>
  <message>
   <source>LMBP Studio will be in English the next time you start it.</source>
   <translation>LMBP Studio 将在下次启动时使用简体中文。</translation>
  </message>
  <message>
   <source>LMBP Studio {version}

Train small neural networks with Levenberg-Marquardt, and watch them learn. Free software under the MIT licence.</source>
   <translation>LMBP Studio {version}

用 Levenberg-Marquardt 算法训练小型神经网络，并观察它们如何学习。本程序是采用 MIT 许可证的自由软件。

中文界面为机器翻译。</translation>
  </message>
  <message>
   <source>LMBP model</source>
   <translation>LMBP 模型</translation>
  </message>
  <message>
   <source>Labels to keep</source>
   <translation>要保留的标签</translation>
  </message>
  <message>
   <source>Lag, in steps</source>
   <translation>滞后（步）</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言 (Language)</translation>
  </message>
  <message>
   <source>Language of the system</source>
   <translation>跟随系统语言</translation>
  </message>
  <message>
   <source>Large type and thick lines, for a projector.</source>
   <translation>大字号、粗线条，适合投影。</translation>
  </message>
  <message>
   <source>Largest layer</source>
   <translation>每层神经元上限</translation>
  </message>
  <message>
   <source>Largest step</source>
   <translation>最大步长</translation>
  </message>
  <message>
   <source>Later inputs</source>
   <translation>下一页输入</translation>
  </message>
  <message>
   <source>Latin hypercube</source>
   <translation>拉丁超立方</translation>
  </message>
  <message>
   <source>Layer</source>
   <translation>层</translation>
  </message>
  <message>
   <source>Layer {number}</source>
   <translation>第 {number} 层</translation>
  </message>
  <message>
   <source>Lead of the true class</source>
   <translation>真实类别的领先幅度</translation>
  </message>
  <message>
   <source>Leaderboard</source>
   <translation>排行榜</translation>
  </message>
  <message>
   <source>Leap</source>
   <translation>跳跃幅度</translation>
  </message>
  <message>
   <source>Learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>Learns the error's curvature from its own steps. Cheaper epochs than LM, but more of them.</source>
   <translation>从走过的各步中学习误差的曲率。每轮比 LM 省时，但轮数更多。</translation>
  </message>
  <message>
   <source>Least gradient</source>
   <translation>梯度下限</translation>
  </message>
  <message>
   <source>Leave it empty for a step with no button</source>
   <translation>留空则此步骤没有按钮</translation>
  </message>
  <message>
   <source>Leave out</source>
   <translation>排除</translation>
  </message>
  <message>
   <source>Leave out every answer, for students to fill in by hand.</source>
   <translation>隐去全部答案，供学生手算填写。</translation>
  </message>
  <message>
   <source>Leave out rows</source>
   <translation>略去行</translation>
  </message>
  <message>
   <source>Leave out rows by their lines, or by a condition.</source>
   <translation>按行号或条件略去行。</translation>
  </message>
  <message>
   <source>Leave out rows: {count:,}</source>
   <translation>略去 {count:,} 行</translation>
  </message>
  <message>
   <source>Leave out such rows</source>
   <translation>略去这样的行</translation>
  </message>
  <message>
   <source>Leave out the few cells that lie far beyond all others, such as -9999, or keep them.</source>
   <translation>排除少数远离其他值的单元格（如 -9999），或保留它们。</translation>
  </message>
  <message>
   <source>Leave out uneven rows</source>
   <translation>略去不整齐的行</translation>
  </message>
  <message>
   <source>Leave out…</source>
   <translation>略去…</translation>
  </message>
  <message>
   <source>Leave the column out</source>
   <translation>略去这一列</translation>
  </message>
  <message>
   <source>Leave the row out</source>
   <translation>略去该行</translation>
  </message>
  <message>
   <source>Leave them out</source>
   <translation>排除它们</translation>
  </message>
  <message>
   <source>Left out, as constant or too many: {names}.</source>
   <translation>因取值不变或因素过多而未列入：{names}。</translation>
  </message>
  <message>
   <source>Left-out error</source>
   <translation>留出误差</translation>
  </message>
  <message>
   <source>Left-out error, as a share of the targets' spread:</source>
   <translation>留出误差（占目标标准差的比例）：</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>Lesson or settings</source>
   <translation>切换课程或设置</translation>
  </message>
  <message>
   <source>Lesson table</source>
   <translation>课程表格</translation>
  </message>
  <message>
   <source>Lesson {number}</source>
   <translation>第 {number} 课</translation>
  </message>
  <message>
   <source>Lessons</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>Let the app choose the network, and make the best model it can in 10 seconds.</source>
   <translation>由程序选择网络，在 10 秒内得出尽可能好的模型。</translation>
  </message>
  <message>
   <source>Let the run take this step for real, and look at the next epoch (Enter)</source>
   <translation>让训练真正走出这一步，然后查看下一轮（Enter）</translation>
  </message>
  <message>
   <source>Levels</source>
   <translation>水平数</translation>
  </message>
  <message>
   <source>Levenberg-Marquardt</source>
   <translation>Levenberg-Marquardt</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>许可证</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Light or dark</source>
   <translation>切换浅色或深色</translation>
  </message>
  <message>
   <source>Limits</source>
   <translation>终止条件</translation>
  </message>
  <message>
   <source>Line</source>
   <translation>行号</translation>
  </message>
  <message>
   <source>Line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>Line {line} ({text}) holds units or labels, and is not a row.</source>
   <translation>第 {line} 行（{text}）是单位或标签，不作为数据行。</translation>
  </message>
  <message>
   <source>Line {line} (“{text}”) does not fit the ARFF format, or the declared attributes.</source>
   <translation>第 {line} 行（“{text}”）不符合 ARFF 格式或所声明的属性。</translation>
  </message>
  <message>
   <source>Line {line} (“{text}”) is a total or a remark, and is left out.</source>
   <translation>第 {line} 行（“{text}”）是合计或备注，已略去。</translation>
  </message>
  <message>
   <source>Line {line} cannot be the header: it is empty.</source>
   <translation>第 {line} 行是空行，不能作为表头。</translation>
  </message>
  <message>
   <source>Line {line} has a quotation mark out of place.</source>
   <translation>第 {line} 行有位置不当的引号。</translation>
  </message>
  <message>
   <source>Line {line} has no time.</source>
   <translation>第 {line} 行没有时间。</translation>
  </message>
  <message>
   <source>Line {line} has {count} cells, but the table has {width} columns.</source>
   <translation>第 {line} 行有 {count} 个单元格，而表格有 {width} 列。</translation>
  </message>
  <message>
   <source>Line {line} has {count} cells, but {width} are expected.</source>
   <translation>第 {line} 行有 {count} 个单元格，应为 {width} 个。</translation>
  </message>
  <message>
   <source>Line {line} holds “{text}”, which could be one number or two.</source>
   <translation>第 {line} 行的“{text}”既可能是一个数，也可能是两个数。</translation>
  </message>
  <message>
   <source>Line {line} is not {encoding} text. Name its encoding with “{option}”.</source>
   <translation>第 {line} 行不是 {encoding} 文本。请用“{option}”指定编码。</translation>
  </message>
  <message>
   <source>Line {line} is the header</source>
   <translation>第 {line} 行是表头</translation>
  </message>
  <message>
   <source>Line {line} opens a quotation mark that is not closed, or has a cell of more than {most:,} characters.</source>
   <translation>第 {line} 行的引号没有闭合，或有单元格超过 {most:,} 个字符。</translation>
  </message>
  <message>
   <source>Line {line}, column “{name}”: “{text}” can be read in two ways. Name the decimal mark with “{option}”.</source>
   <translation>第 {line} 行，“{name}”列：“{text}”有两种读法。请用“{option}”指定小数点符号。</translation>
  </message>
  <message>
   <source>Line {line}, column “{name}”: “{text}” could be {small:.15g} or {large:.15g}.</source>
   <translation>第 {line} 行“{name}”列：“{text}”可能是 {small:.15g}，也可能是 {large:.15g}。</translation>
  </message>
  <message>
   <source>Line {line}, column “{name}”: “{text}” is not a number like the others.</source>
   <translation>第 {line} 行“{name}”列：“{text}”与其他值不同，不是数值。</translation>
  </message>
  <message>
   <source>Line {line}, column “{name}”: “{text}” is not a number.</source>
   <translation>第 {line} 行“{name}”列：“{text}”不是数值。</translation>
  </message>
  <message>
   <source>Linear suits numbers. Softmax gives classes real probabilities.</source>
   <translation>线性适合数值。softmax 为各类别给出真正的概率。</translation>
  </message>
  <message>
   <source>Linear, with the same delays</source>
   <translation>线性模型（相同延迟）</translation>
  </message>
  <message>
   <source>Lines left out: {lines}.</source>
   <translation>略去的行：{lines}。</translation>
  </message>
  <message>
   <source>Lines or condition</source>
   <translation>行号或条件</translation>
  </message>
  <message>
   <source>Local algorithm</source>
   <translation>局部算法</translation>
  </message>
  <message>
   <source>Local epochs</source>
   <translation>局部轮数</translation>
  </message>
  <message>
   <source>Log</source>
   <translation>对数坐标</translation>
  </message>
  <message>
   <source>Log scale</source>
   <translation>对数尺度</translation>
  </message>
  <message>
   <source>Logit scale</source>
   <translation>Logit 尺度</translation>
  </message>
  <message>
   <source>Look for an input that drives the series.</source>
   <translation>请寻找驱动该序列的输入。</translation>
  </message>
  <message>
   <source>Look for an input that explains the change. More training will not help.</source>
   <translation>请寻找能解释这一变化的输入。继续训练没有帮助。</translation>
  </message>
  <message>
   <source>Looking inside…</source>
   <translation>正在展开计算过程…</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失函数</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>下限</translation>
  </message>
  <message>
   <source>Lower the goal, which ended the run.</source>
   <translation>训练因达到目标误差而结束，请调低目标误差。</translation>
  </message>
  <message>
   <source>Lowest training error: {names}.</source>
   <translation>训练误差最低：{names}。</translation>
  </message>
  <message>
   <source>MAE</source>
   <translation>MAE</translation>
  </message>
  <message>
   <source>MAPE</source>
   <translation>MAPE</translation>
  </message>
  <message>
   <source>MATLAB calls a function by its file's name, so rename it to {name}.m.</source>
   <translation>MATLAB 按文件名调用函数，请把文件重命名为 {name}.m。</translation>
  </message>
  <message>
   <source>MATLAB function</source>
   <translation>MATLAB 函数</translation>
  </message>
  <message>
   <source>Made by</source>
   <translation>来源</translation>
  </message>
  <message>
   <source>Made with LMBP Studio.</source>
   <translation>由 LMBP Studio 制作。</translation>
  </message>
  <message>
   <source>Main direction ({share:.0%} of the movement)</source>
   <translation>主方向（占移动量的 {share:.0%}）</translation>
  </message>
  <message>
   <source>Main directions</source>
   <translation>主方向</translation>
  </message>
  <message>
   <source>Make a guess first, or press again to skip it.</source>
   <translation>请先猜一猜；再按一次可跳过。</translation>
  </message>
  <message>
   <source>Make all that are shown:</source>
   <translation>将显示的列全部设为：</translation>
  </message>
  <message>
   <source>Make current</source>
   <translation>设为当前</translation>
  </message>
  <message>
   <source>Make each value a category</source>
   <translation>将每个值作为一个类别</translation>
  </message>
  <message>
   <source>Make the marked start the run's own starting weights</source>
   <translation>把标出的起点作为本次训练的初始权值</translation>
  </message>
  <message>
   <source>Make the model that this score speaks for, with no rows kept back for test.</source>
   <translation>不留测试样本，训练出此得分所代表的模型。</translation>
  </message>
  <message>
   <source>Make this racer the current model.</source>
   <translation>把此选手设为当前模型。</translation>
  </message>
  <message>
   <source>Making the animation…</source>
   <translation>正在生成动画…</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>手册（英文）</translation>
  </message>
  <message>
   <source>Map each column of numbers onto −1 to 1. Turn off only for a textbook's figures.</source>
   <translation>把每个数值列映射到 −1 至 1。只在核对教材上的数字时才关闭。</translation>
  </message>
  <message>
   <source>Margin</source>
   <translation>余量</translation>
  </message>
  <message>
   <source>Marks that stand for a missing value in one column only.</source>
   <translation>只在某一列中代表缺失值的标记。</translation>
  </message>
  <message>
   <source>Maximise</source>
   <translation>最大化</translation>
  </message>
  <message>
   <source>Mean R²</source>
   <translation>平均 R²</translation>
  </message>
  <message>
   <source>Mean recall</source>
   <translation>平均召回率</translation>
  </message>
  <message>
   <source>Mean squared error</source>
   <translation>均方误差</translation>
  </message>
  <message>
   <source>Mean squared error (scaled)</source>
   <translation>均方误差（缩放后）</translation>
  </message>
  <message>
   <source>Mean step</source>
   <translation>平均步长</translation>
  </message>
  <message>
   <source>Measured</source>
   <translation>实测值</translation>
  </message>
  <message>
   <source>Measured and simulated</source>
   <translation>实测与仿真</translation>
  </message>
  <message>
   <source>Measured and simulated: {name}</source>
   <translation>实测与仿真：{name}</translation>
  </message>
  <message>
   <source>Measured here, about {share:.0%} of basic backpropagation's time is Python's cost for each row.</source>
   <translation>在本机测得，基本反向传播约 {share:.0%} 的时间是 Python 逐个处理样本的开销。</translation>
  </message>
  <message>
   <source>Measured on a sample of {rows:,} rows.</source>
   <translation>在抽取的 {rows:,} 个样本上测得。</translation>
  </message>
  <message>
   <source>Measuring…</source>
   <translation>正在测量…</translation>
  </message>
  <message>
   <source>Medians of {seeds} seeds, with quartiles.</source>
   <translation>{seeds} 个种子的中位数及四分位数。</translation>
  </message>
  <message>
   <source>Members of a population swap neurons and mutate. The best member and one child then descend for a while, and the fittest survive.</source>
   <translation>种群中的个体交换神经元并发生变异。随后最好的个体和一个子代各下降一段，适者生存。</translation>
  </message>
  <message>
   <source>Memory</source>
   <translation>记忆步数</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Middle 80% of rows</source>
   <translation>中间 80% 的样本</translation>
  </message>
  <message>
   <source>Minimise</source>
   <translation>最小化</translation>
  </message>
  <message>
   <source>Misses a class</source>
   <translation>有类别未被识别</translation>
  </message>
  <message>
   <source>Misses a class: it finds only {found:,} of the {rows:,} rows of “{name}”.</source>
   <translation>漏掉类别：“{name}”的 {rows:,} 个样本中只找出 {found:,} 个。</translation>
  </message>
  <message>
   <source>Misses a class: it never predicts {names}.</source>
   <translation>漏掉类别：从未预测出{names}。</translation>
  </message>
  <message>
   <source>Missing inputs</source>
   <translation>缺失的输入</translation>
  </message>
  <message>
   <source>Missing marks</source>
   <translation>缺失标记</translation>
  </message>
  <message>
   <source>Missing marks by column</source>
   <translation>各列的缺失标记</translation>
  </message>
  <message>
   <source>Missing, so filled in:</source>
   <translation>缺失，已填补：</translation>
  </message>
  <message>
   <source>Missing, so filled with a typical value: {names}.</source>
   <translation>缺失，已用典型值填补：{names}。</translation>
  </message>
  <message>
   <source>Mode</source>
   <translation>方式</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Moment of the race</source>
   <translation>竞赛的时刻</translation>
  </message>
  <message>
   <source>Momentum</source>
   <translation>动量</translation>
  </message>
  <message>
   <source>Momentum step</source>
   <translation>动量增减量</translation>
  </message>
  <message>
   <source>Momentum with a rate that grows while the error falls, and shrinks when it jumps.</source>
   <translation>带动量；误差下降时学习率增大，误差突增时学习率减小。</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>More neurons can follow finer detail, and noise too.</source>
   <translation>神经元越多，越能拟合细节，也越会拟合噪声。</translation>
  </message>
  <message>
   <source>More than half of the cells are missing in {names}.</source>
   <translation>{names} 中超过一半的单元格缺失。</translation>
  </message>
  <message>
   <source>More than one column is called “{name}”.</source>
   <translation>不止一列叫“{name}”。</translation>
  </message>
  <message>
   <source>More words or numbers that stand for a missing value, such as -999.</source>
   <translation>其他代表缺失值的文字或数字，如 -999。</translation>
  </message>
  <message>
   <source>Most momentum</source>
   <translation>最大动量</translation>
  </message>
  <message>
   <source>Most values crowd at one end in {names}. Another scale spreads them out.</source>
   <translation>{names} 的多数值挤在一端。换用另一种尺度可以把它们分散开。</translation>
  </message>
  <message>
   <source>Most weights</source>
   <translation>权值数上限</translation>
  </message>
  <message>
   <source>Move the curvature's axes along the selected path.</source>
   <translation>沿所选路径移动曲率的主轴。</translation>
  </message>
  <message>
   <source>Multiplies the estimated penalty. More is smoother.</source>
   <translation>估计出的惩罚再乘以此数。越大越平滑。</translation>
  </message>
  <message>
   <source>Mutation</source>
   <translation>变异率</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <source>Name one of the file's networks as the variable: {names}.</source>
   <translation>请把文件中的一个网络指定为变量：{names}。</translation>
  </message>
  <message>
   <source>Name the column that holds the row weights.</source>
   <translation>请指定样本权重所在的列。</translation>
  </message>
  <message>
   <source>Name the source with .c, since its header takes the .h.</source>
   <translation>源文件名请以 .c 结尾，.h 留给头文件。</translation>
  </message>
  <message>
   <source>Named like the target, so taken for a further result and not an input: {names}.</source>
   <translation>名称与目标相似，因此视为另一项结果，不作为输入：{names}。</translation>
  </message>
  <message>
   <source>Narrow the range for the search. Empty is the training range.</source>
   <translation>缩小搜索范围。留空则为训练范围。</translation>
  </message>
  <message>
   <source>Negative weight</source>
   <translation>负权值</translation>
  </message>
  <message>
   <source>Neighbouring rows drift together in {names}, as in a log, so the last rows are the test.</source>
   <translation>相邻样本的{names}一起漂移，像是连续记录，所以用最后的样本作测试集。</translation>
  </message>
  <message>
   <source>Neither file has a variable “{name}”.</source>
   <translation>两个文件中都没有变量“{name}”。</translation>
  </message>
  <message>
   <source>Network</source>
   <translation>网络</translation>
  </message>
  <message>
   <source>Network diagram</source>
   <translation>网络结构图</translation>
  </message>
  <message>
   <source>Network {number}: {layer}</source>
   <translation>网络 {number}：{layer}</translation>
  </message>
  <message>
   <source>Neuron</source>
   <translation>神经元</translation>
  </message>
  <message>
   <source>Neurons</source>
   <translation>神经元数</translation>
  </message>
  <message>
   <source>Never predict beyond a bound that the target piles up against, such as 0 or 100.</source>
   <translation>目标值堆积在某个界限（如 0 或 100）附近时，预测不超出该界限。</translation>
  </message>
  <message>
   <source>New in “{name}”: {labels}.</source>
   <translation>“{name}”中新出现：{labels}。</translation>
  </message>
  <message>
   <source>New runs that the limits allow: only {count}.</source>
   <translation>限制范围内的新试验只有 {count} 次。</translation>
  </message>
  <message>
   <source>New sample</source>
   <translation>重新抽样</translation>
  </message>
  <message>
   <source>New weights</source>
   <translation>权值更新</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>前进</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>下一课</translation>
  </message>
  <message>
   <source>Next runs</source>
   <translation>下一批试验</translation>
  </message>
  <message>
   <source>No Dask scheduler answers at {address}. Start one with “dask scheduler”, and workers with “dask worker {address}”.</source>
   <translation>{address} 处没有 Dask 调度器响应。请用“dask scheduler”启动调度器，并用“dask worker {address}”启动工作进程。</translation>
  </message>
  <message>
   <source>No better than linear</source>
   <translation>不优于线性模型</translation>
  </message>
  <message>
   <source>No better than linear, allowing for chance: {held} on {rows}, against {linear} for a linear model.</source>
   <translation>计入偶然因素后不优于线性模型：{rows}上{held}，线性模型{linear}。</translation>
  </message>
  <message>
   <source>No better than linear: {held} on {rows}, against {linear} for a linear model.</source>
   <translation>不优于线性模型：{rows}上{held}，线性模型{linear}。</translation>
  </message>
  <message>
   <source>No better than repeating the past</source>
   <translation>不优于重复历史值</translation>
  </message>
  <message>
   <source>No better than repeating the past: RMSE {own} {manner}, against {theirs} for “{naive}”.</source>
   <translation>不优于重复历史值：{manner}的 RMSE 为 {own}，而“{naive}”为 {theirs}。</translation>
  </message>
  <message>
   <source>No column is a target. Choose the column to predict.</source>
   <translation>没有任何一列是目标。请选择要预测的列。</translation>
  </message>
  <message>
   <source>No column is an input. The network needs at least one.</source>
   <translation>没有任何一列是输入。网络至少需要一个输入。</translation>
  </message>
  <message>
   <source>No delay reaches across the break before {lines}.</source>
   <translation>{lines}之前记录中断，延迟不会跨越中断处。</translation>
  </message>
  <message>
   <source>No delay reaches from one of its values into another.</source>
   <translation>延迟不会从它的一个取值跨到另一个取值。</translation>
  </message>
  <message>
   <source>No goal: the lowest training error wins.</source>
   <translation>没有误差目标：训练误差最低者获胜。</translation>
  </message>
  <message>
   <source>No header</source>
   <translation>无表头</translation>
  </message>
  <message>
   <source>No hidden layer gets more neurons than this.</source>
   <translation>任何隐层的神经元数都不超过此值。</translation>
  </message>
  <message>
   <source>No hidden layer has neurons to spare.</source>
   <translation>没有哪个隐层有多余的神经元。</translation>
  </message>
  <message>
   <source>No input varies, so there is nothing to learn from.</source>
   <translation>所有输入都没有变化，无从学习。</translation>
  </message>
  <message>
   <source>No inputs were found that give “{label}”; these come nearest.</source>
   <translation>没有找到能得到“{label}”的输入；这些是最接近的。</translation>
  </message>
  <message>
   <source>No inputs were found that give “{name}” the value {wanted:g}; these come nearest.</source>
   <translation>没有找到能使“{name}”等于 {wanted:g} 的输入；这些是最接近的。</translation>
  </message>
  <message>
   <source>No inputs were found that meet the conditions.</source>
   <translation>没有找到满足条件的输入。</translation>
  </message>
  <message>
   <source>No inputs were found that meet {missed}; these come nearest.</source>
   <translation>没有找到满足 {missed} 的输入；这些是最接近的。</translation>
  </message>
  <message>
   <source>No model is called “{name}”. The models are: {known}.</source>
   <translation>没有名为“{name}”的模型。现有模型：{known}。</translation>
  </message>
  <message>
   <source>No model yet</source>
   <translation>还没有模型</translation>
  </message>
  <message>
   <source>No racer has a setting called “{name}”.</source>
   <translation>没有哪个选手有名为“{name}”的设置。</translation>
  </message>
  <message>
   <source>No row has both a target and an input to score.</source>
   <translation>没有同时含有目标和输入的样本可供评分。</translation>
  </message>
  <message>
   <source>No row is fair: one of these models has learnt from each, or from its group.</source>
   <translation>没有可公平比较的样本：每个样本或其所在的组都已被某个模型学习过。</translation>
  </message>
  <message>
   <source>No row is left to train on: each lacks a target or an input.</source>
   <translation>没有可用于训练的行：每一行都缺少目标或输入。</translation>
  </message>
  <message>
   <source>No row is left to train on: too many are left out.</source>
   <translation>没有可用于训练的样本：略去的太多。</translation>
  </message>
  <message>
   <source>No run has finished, so there is no model.</source>
   <translation>还没有完成任何一次训练，所以没有模型。</translation>
  </message>
  <message>
   <source>No run is likely to meet {missed}; these have the best chance.</source>
   <translation>任何试验都不太可能满足 {missed}；这些试验的机会最大。</translation>
  </message>
  <message>
   <source>No solution</source>
   <translation>无解</translation>
  </message>
  <message>
   <source>No spare column holds numbers of 0 or more.</source>
   <translation>没有数值均不小于 0 的空闲列。</translation>
  </message>
  <message>
   <source>No step downhill lowers the error any more.</source>
   <translation>沿下降方向的任何一步都不能再减小误差。</translation>
  </message>
  <message>
   <source>No step lowered the error before μ passed its ceiling of {ceiling:g}.</source>
   <translation>在 μ 超过上限 {ceiling:g} 之前，没有一步能减小误差。</translation>
  </message>
  <message>
   <source>No table is open</source>
   <translation>尚未打开表格</translation>
  </message>
  <message>
   <source>No target is given to start from, so it starts from a typical value.</source>
   <translation>未给出起始的目标值，因此从典型值开始。</translation>
  </message>
  <message>
   <source>No test rows were kept from {names}.</source>
   <translation>{names} 没有留出测试样本。</translation>
  </message>
  <message>
   <source>No training row is like this one, so the prediction is a guess.</source>
   <translation>没有与之相似的训练样本，所以预测只是猜测。</translation>
  </message>
  <message>
   <source>No usable row is labelled for training.</source>
   <translation>可用的样本中没有标记为训练的。</translation>
  </message>
  <message>
   <source>No value on {lines}, so training leaves those out.</source>
   <translation>{lines}没有值，训练时将略去。</translation>
  </message>
  <message>
   <source>No value, so filled in:</source>
   <translation>没有值，已填补：</translation>
  </message>
  <message>
   <source>No weight moves further than this in an epoch.</source>
   <translation>任何权值在一轮中的移动都不超过此值。</translation>
  </message>
  <message>
   <source>Nobody reached the goal from half the seeds. Nearest: {names}.</source>
   <translation>没有选手在半数种子上达标。最接近的是：{names}。</translation>
  </message>
  <message>
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <source>Noisy sine (generated)</source>
   <translation>带噪声的正弦（生成）</translation>
  </message>
  <message>
   <source>None of these rows is wrong.</source>
   <translation>这些样本全部正确。</translation>
  </message>
  <message>
   <source>None of these rows was given this class.</source>
   <translation>这些样本都没有被判为此类别。</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>常速</translation>
  </message>
  <message>
   <source>Not an input by default: {reason}.</source>
   <translation>默认不作为输入：{reason}。</translation>
  </message>
  <message>
   <source>Not checked</source>
   <translation>未经检验</translation>
  </message>
  <message>
   <source>Not checked: no rows were held out, and the score on the training rows ({train}) may flatter the model.</source>
   <translation>未经检验：没有留出样本，训练集上的得分（{train}）可能偏高。</translation>
  </message>
  <message>
   <source>Not checked: one step ahead flatters a model. In a free run this one has R² {score}.</source>
   <translation>未经检验：单步预测会高估模型。自由运行时它的 R² 为 {score}。</translation>
  </message>
  <message>
   <source>Not checked: the target has the same value in all these rows.</source>
   <translation>未经检验：这些样本的目标值全都相同。</translation>
  </message>
  <message>
   <source>Not checked: the target has the same value in every training row.</source>
   <translation>未经检验：所有训练样本的目标值都相同。</translation>
  </message>
  <message>
   <source>Not checked: too few rows are held out ({count}) to trust their {held}.</source>
   <translation>未经检验：留出的样本太少（{count} 个），其{held}不可信。</translation>
  </message>
  <message>
   <source>Not checked: {held} flatters the model, as about {share:.0%} of those rows repeat the inputs or the subject of a training row.</source>
   <translation>未经检验：{held}偏高，因为这些样本中约有 {share:.0%} 与某个训练样本的输入或受试对象相同。</translation>
  </message>
  <message>
   <source>Not checked: {held} flatters the network if it learnt from those rows before it was imported.</source>
   <translation>未经检验：如果网络在导入前学过这些样本，{held}就会偏高。</translation>
  </message>
  <message>
   <source>Not checked: {held} on {rows} may be luck, as they are worth only about {count} unrelated rows.</source>
   <translation>未经检验：{rows}上{held}可能是碰巧，因为它们只相当于约 {count} 个独立样本。</translation>
  </message>
  <message>
   <source>Not scored, as the target is outside its scale or formula: {lines}.</source>
   <translation>目标超出其尺度或公式的定义域，未参与评分：{lines}。</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Nothing can be trained yet</source>
   <translation>暂时无法训练</translation>
  </message>
  <message>
   <source>Nothing stands in the way of training.</source>
   <translation>没有发现妨碍训练的问题。</translation>
  </message>
  <message>
   <source>Nothing to show here</source>
   <translation>这里没有可显示的内容</translation>
  </message>
  <message>
   <source>Nothing to train yet</source>
   <translation>暂时没有可训练的内容</translation>
  </message>
  <message>
   <source>Numbers</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>OK</source>
   <translation>确定</translation>
  </message>
  <message>
   <source>ONNX graph</source>
   <translation>ONNX 计算图</translation>
  </message>
  <message>
   <source>Of these, {count:,} were frozen.</source>
   <translation>其中 {count:,} 个被冻结。</translation>
  </message>
  <message>
   <source>On the same rows</source>
   <translation>在相同样本上比较</translation>
  </message>
  <message>
   <source>On the target's scale, it has {held} against {linear} for a linear model.</source>
   <translation>按目标的尺度，它为 {held}，线性模型为 {linear}。</translation>
  </message>
  <message>
   <source>On the {rows:,} rows that none of them has learnt from.</source>
   <translation>基于所有模型都未学习过的 {rows:,} 个样本。</translation>
  </message>
  <message>
   <source>On these rows, no network fits within {most:,} weights.</source>
   <translation>在这些行上，没有网络能控制在 {most:,} 个权重以内。</translation>
  </message>
  <message>
   <source>On unseen rows: {name}</source>
   <translation>未见过的样本上：{name}</translation>
  </message>
  <message>
   <source>Once the single layer has grown to this many neurons, try two smaller layers as well.</source>
   <translation>单个隐层增大到这么多个神经元后，同时尝试两个较小的隐层。</translation>
  </message>
  <message>
   <source>One change no longer applies: {cause}</source>
   <translation>有一项更改不再适用：{cause}</translation>
  </message>
  <message>
   <source>One column</source>
   <translation>单栏</translation>
  </message>
  <message>
   <source>One epoch</source>
   <translation>单轮迭代</translation>
  </message>
  <message>
   <source>One function file that needs no toolbox, and also runs in Octave.</source>
   <translation>单个函数文件，不需要工具箱，也可在 Octave 中运行。</translation>
  </message>
  <message>
   <source>One more gradient gives the curvature Hd along the conjugate direction d, in place of a line search. λ damps the step, much as LM's μ does.</source>
   <translation>多算一次梯度，即可得到沿共轭方向 d 的曲率 Hd，从而代替线搜索。λ 对这一步起阻尼作用，很像 LM 的 μ。</translation>
  </message>
  <message>
   <source>One number</source>
   <translation>一个数</translation>
  </message>
  <message>
   <source>One on each line, if it is a multiple choice</source>
   <translation>若是选择题，每行写一个选项</translation>
  </message>
  <message>
   <source>One run proves little. Repeat the race from this many sets of starting weights.</source>
   <translation>一次运行说明不了什么。用这么多组初始权值重复竞赛。</translation>
  </message>
  <message>
   <source>One small step downhill for each row, in a shuffled order.</source>
   <translation>按随机顺序，每个样本下降一小步。</translation>
  </message>
  <message>
   <source>One step straight downhill each epoch, at a fixed rate.</source>
   <translation>每轮以固定的学习率沿最陡方向下降一步。</translation>
  </message>
  <message>
   <source>One test set can be lucky. This tests on each part of the table in turn, after training on the others, and gives the mean score with its spread.</source>
   <translation>单个测试集的结果可能靠运气。这里轮流用表格的每一份做测试、其余各份做训练，给出平均得分及其离散程度。</translation>
  </message>
  <message>
   <source>One web page with the verdict, scores, charts and settings.</source>
   <translation>一个网页，包含结论、得分、图表和设置。</translation>
  </message>
  <message>
   <source>Only a logistic or tanh output has ends that it cannot reach.</source>
   <translation>只有 logistic 或 tanh 输出才有达不到的端点。</translation>
  </message>
  <message>
   <source>Only a single network on plain numbers, with no delays, can be trained on.</source>
   <translation>只有输入为普通数值且不带延迟的单个网络才能继续训练。</translation>
  </message>
  <message>
   <source>Only a subclass of Algorithm or of Aid can be registered.</source>
   <translation>只能注册 Algorithm 或 Aid 的子类。</translation>
  </message>
  <message>
   <source>Only the first {count} targets are drawn.</source>
   <translation>只绘制前 {count} 个目标。</translation>
  </message>
  <message>
   <source>Only the first {most:,} letters are kept.</source>
   <translation>只保留前 {most:,} 个字符。</translation>
  </message>
  <message>
   <source>Only the sign of each slope counts. A weight's own step δ grows while that sign holds. When the sign flips, δ shrinks and the weight rests for an epoch.</source>
   <translation>只看每个斜率的符号。符号不变时，该权值自己的步长 δ 增大；符号翻转时，δ 减小，该权值暂停一轮。</translation>
  </message>
  <message>
   <source>Only {shown:,} of the {all:,} rows are used here.</source>
   <translation>这里只用了 {all:,} 个样本中的 {shown:,} 个。</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open a CSV file or a workbook, or paste cells from a spreadsheet.</source>
   <translation>打开 CSV 文件或工作簿，或从电子表格粘贴单元格。</translation>
  </message>
  <message>
   <source>Open a table first.</source>
   <translation>请先打开表格。</translation>
  </message>
  <message>
   <source>Open a table, a project or a model. You can also drop a file on the window.</source>
   <translation>打开表格、项目或模型。也可以把文件拖到窗口上。</translation>
  </message>
  <message>
   <source>Open it</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open it again</source>
   <translation>重新打开</translation>
  </message>
  <message>
   <source>Open recent</source>
   <translation>打开最近的文件</translation>
  </message>
  <message>
   <source>Open the generated engine table, and enter the paper's five algorithms.</source>
   <translation>打开生成的发动机数据表，并让论文中的五种算法参赛。</translation>
  </message>
  <message>
   <source>Open the worked LM example</source>
   <translation>打开 LM 例题</translation>
  </message>
  <message>
   <source>Open the worked backpropagation example</source>
   <translation>打开反向传播例题</translation>
  </message>
  <message>
   <source>Opening page</source>
   <translation>首页</translation>
  </message>
  <message>
   <source>Opening {name}</source>
   <translation>正在打开 {name}</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Or categories</source>
   <translation>或类别</translation>
  </message>
  <message>
   <source>Orthogonal array</source>
   <translation>正交表</translation>
  </message>
  <message>
   <source>Other repeats: {names}.</source>
   <translation>其他重复的列：{names}。</translation>
  </message>
  <message>
   <source>Others that follow an input: {names}.</source>
   <translation>其他随某个输入变化的列：{names}。</translation>
  </message>
  <message>
   <source>Out of patience</source>
   <translation>提前停止</translation>
  </message>
  <message>
   <source>Out of time</source>
   <translation>超时</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Output</source>
   <translation>输出层</translation>
  </message>
  <message>
   <source>Outside the training data</source>
   <translation>超出训练数据</translation>
  </message>
  <message>
   <source>Outside the training range, so less sure: {lines}.</source>
   <translation>超出训练范围，可靠性较低：{lines}。</translation>
  </message>
  <message>
   <source>Outside the training range, so less sure: {names}.</source>
   <translation>超出训练范围，可靠性较低：{names}。</translation>
  </message>
  <message>
   <source>Outside the training range:</source>
   <translation>超出训练范围：</translation>
  </message>
  <message>
   <source>Overfitting</source>
   <translation>过拟合</translation>
  </message>
  <message>
   <source>Overfitting: {train} on the training rows, but only {held} on {rows}.</source>
   <translation>过拟合：训练集上{train}，而{rows}上仅{held}。</translation>
  </message>
  <message>
   <source>Own test</source>
   <translation>自身测试集</translation>
  </message>
  <message>
   <source>P is the penalty of weight decay, which biases do not bear.</source>
   <translation>P 是权值衰减的惩罚项，偏置不计入其中。</translation>
  </message>
  <message>
   <source>PNG resolution</source>
   <translation>PNG 分辨率</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>目录</translation>
  </message>
  <message>
   <source>Part</source>
   <translation>数据集</translation>
  </message>
  <message>
   <source>Pass over rows that have too few or too many cells.</source>
   <translation>跳过单元格过少或过多的行。</translation>
  </message>
  <message>
   <source>Passes</source>
   <translation>遍历次数</translation>
  </message>
  <message>
   <source>Passes over the data</source>
   <translation>遍历数据的次数</translation>
  </message>
  <message>
   <source>Paste at least two columns: an input and a target.</source>
   <translation>请至少粘贴两列：一列输入，一列目标。</translation>
  </message>
  <message>
   <source>Paste cells</source>
   <translation>粘贴单元格</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <translation>粘贴的单元格</translation>
  </message>
  <message>
   <source>Paths</source>
   <translation>路径</translation>
  </message>
  <message>
   <source>Paths change every weight, so these are their shadows on the plane.</source>
   <translation>路径会改变所有权值，图中是它们在此平面上的投影。</translation>
  </message>
  <message>
   <source>Paths leave out every aid but weight decay.</source>
   <translation>除权值衰减外，路径不使用任何辅助手段。</translation>
  </message>
  <message>
   <source>Patience</source>
   <translation>耐心值</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Paused. You can change the algorithm or its settings, and carry on.</source>
   <translation>已暂停。可以更改算法或其设置，然后继续。</translation>
  </message>
  <message>
   <source>Penalty factor</source>
   <translation>惩罚倍数</translation>
  </message>
  <message>
   <source>Pick an input to see its response.</source>
   <translation>选择一个输入以查看其响应。</translation>
  </message>
  <message>
   <source>Pick no rows</source>
   <translation>取消选择</translation>
  </message>
  <message>
   <source>Picture size</source>
   <translation>图片尺寸</translation>
  </message>
  <message>
   <source>Place</source>
   <translation>位置</translation>
  </message>
  <message>
   <source>Place in the series</source>
   <translation>序列中的位置</translation>
  </message>
  <message>
   <source>Plain descent needs a rate below 2/λ₁ = {rate} here.</source>
   <translation>在此处，单纯的梯度下降要求学习率低于 2/λ₁ = {rate}。</translation>
  </message>
  <message>
   <source>Plain functions in C99, with no allocation.</source>
   <translation>C99 普通函数，不分配内存。</translation>
  </message>
  <message>
   <source>Plain functions that need only the standard library.</source>
   <translation>普通函数，只需要标准库。</translation>
  </message>
  <message>
   <source>Plain scale</source>
   <translation>原始尺度</translation>
  </message>
  <message>
   <source>Plain text</source>
   <translation>纯文本</translation>
  </message>
  <message>
   <source>Plan Experiments</source>
   <translation>试验设计</translation>
  </message>
  <message>
   <source>Plan experiments…</source>
   <translation>试验设计…</translation>
  </message>
  <message>
   <source>Plane</source>
   <translation>平面</translation>
  </message>
  <message>
   <source>Play or pause the replay</source>
   <translation>播放或暂停回放</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Point at a dot to read its row. Click it, or drag around several, to pick.</source>
   <translation>指向一个点可查看该样本。单击它，或拖动圈住多个点，即可选中。</translation>
  </message>
  <message>
   <source>Point: 1.5</source>
   <translation>句点：1.5</translation>
  </message>
  <message>
   <source>Population</source>
   <translation>种群规模</translation>
  </message>
  <message>
   <source>Positive weight</source>
   <translation>正权值</translation>
  </message>
  <message>
   <source>Power of its later growth</source>
   <translation>此后增长的幂次</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>Precision of numbers</source>
   <translation>数值精度</translation>
  </message>
  <message>
   <source>Predict</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>Predict for a file…</source>
   <translation>对文件进行预测…</translation>
  </message>
  <message>
   <source>Predict {count} columns</source>
   <translation>预测 {count} 列</translation>
  </message>
  <message>
   <source>Predicted</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Predicted against actual</source>
   <translation>预测值与实际值</translation>
  </message>
  <message>
   <source>Predicted against actual: {name}</source>
   <translation>预测值与实际值：{name}</translation>
  </message>
  <message>
   <source>Predicted class</source>
   <translation>预测类别</translation>
  </message>
  <message>
   <source>Predicted {name}</source>
   <translation>{name} 的预测值</translation>
  </message>
  <message>
   <source>Predicting</source>
   <translation>正在预测</translation>
  </message>
  <message>
   <source>Prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Predictions of {name} stop at {bound:g}.</source>
   <translation>{name} 的预测值以 {bound:g} 为界。</translation>
  </message>
  <message>
   <source>Predictions outside the training range are guesses.</source>
   <translation>超出训练范围的预测只是猜测。</translation>
  </message>
  <message>
   <source>Prefix</source>
   <translation>前缀</translation>
  </message>
  <message>
   <source>Presentation</source>
   <translation>样本输入方式</translation>
  </message>
  <message>
   <source>Presentation mode</source>
   <translation>演示模式</translation>
  </message>
  <message>
   <source>Press Train to watch the network learn.</source>
   <translation>按“训练”，观察网络如何学习。</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Previous lesson</source>
   <translation>上一课</translation>
  </message>
  <message>
   <source>Prior</source>
   <translation>先验</translation>
  </message>
  <message>
   <source>Probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>Probe σ</source>
   <translation>探测距离 σ</translation>
  </message>
  <message>
   <source>Profiles</source>
   <translation>剖面图</translation>
  </message>
  <message>
   <source>Projects</source>
   <translation>项目</translation>
  </message>
  <message>
   <source>Put back rows: {count:,}</source>
   <translation>恢复 {count:,} 行</translation>
  </message>
  <message>
   <source>Put it back</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Python module</source>
   <translation>Python 模块</translation>
  </message>
  <message>
   <source>Quasi-Newton (BFGS)</source>
   <translation>拟牛顿法（BFGS）</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>思考题</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>R</source>
   <translation>R</translation>
  </message>
  <message>
   <source>RBF</source>
   <translation>RBF</translation>
  </message>
  <message>
   <source>RMSE</source>
   <translation>RMSE</translation>
  </message>
  <message>
   <source>RMSE and MAE are typical errors in the target's own units, and MAPE in percent of the actual value. R² is the share of its variation that is explained, and R the correlation of actual and predicted. Under each score is that of a linear model.</source>
   <translation>RMSE 和 MAE 是典型误差，单位与目标相同；MAPE 是误差占实际值的百分比。R² 是目标的变异中被解释的比例，R 是实际值与预测值的相关系数。每个得分下方是线性模型的得分。</translation>
  </message>
  <message>
   <source>RMSE of “{name}”</source>
   <translation>“{name}”的 RMSE</translation>
  </message>
  <message>
   <source>RMSE {score} over {rows:,} rows.</source>
   <translation>{rows:,} 行上的 RMSE 为 {score}。</translation>
  </message>
  <message>
   <source>ROC curves</source>
   <translation>ROC 曲线</translation>
  </message>
  <message>
   <source>Race</source>
   <translation>竞赛</translation>
  </message>
  <message>
   <source>Race several algorithms from the same starting weights.</source>
   <translation>让多个算法从相同的初始权值出发进行竞赛。</translation>
  </message>
  <message>
   <source>Racer</source>
   <translation>选手</translation>
  </message>
  <message>
   <source>Racers whose quartiles overlap share a place.</source>
   <translation>四分位区间重叠的选手名次并列。</translation>
  </message>
  <message>
   <source>Racing</source>
   <translation>正在竞赛</translation>
  </message>
  <message>
   <source>Racing: seed {seed} of {seeds}…</source>
   <translation>竞赛中：第 {seed} 个种子，共 {seeds} 个…</translation>
  </message>
  <message>
   <source>Raise the ceiling on μ, which ended the run at its start.</source>
   <translation>训练一开始就因 μ 的上限而结束，请调高该上限。</translation>
  </message>
  <message>
   <source>Random leaps, sometimes uphill, with a descent after each. Slow, but escapes local minima.</source>
   <translation>随机跳跃（有时会上坡），每次跳跃后再下降。速度慢，但能跳出局部极小。</translation>
  </message>
  <message>
   <source>Rare classes are hard to learn and to score: {names}. The smallest has {count:,} of the {rows:,} rows.</source>
   <translation>稀有类别难以学习和评分：{names}。最小的类别在 {rows:,} 个样本中只有 {count:,} 个。</translation>
  </message>
  <message>
   <source>Rate and momentum rise while successive gradients agree, and fall when they oppose.</source>
   <translation>相邻两次梯度方向一致时增大学习率和动量，方向相反时减小。</translation>
  </message>
  <message>
   <source>Rate decrease</source>
   <translation>学习率减小倍数</translation>
  </message>
  <message>
   <source>Rate increase</source>
   <translation>学习率增大倍数</translation>
  </message>
  <message>
   <source>Reached</source>
   <translation>达标次数</translation>
  </message>
  <message>
   <source>Reached the goal</source>
   <translation>已达目标</translation>
  </message>
  <message>
   <source>Reached the goal: at epoch {epoch} the training error is {mse:.3g}, within {goal:g}.</source>
   <translation>已达到误差目标：第 {epoch} 轮的训练误差为 {mse:.3g}，不超过 {goal:g}。</translation>
  </message>
  <message>
   <source>Reached the limit of {epochs} epochs.</source>
   <translation>已达到 {epochs} 轮的上限。</translation>
  </message>
  <message>
   <source>Reached the time limit of {seconds:g} s.</source>
   <translation>已达到 {seconds:g} 秒的时间上限。</translation>
  </message>
  <message>
   <source>Read again</source>
   <translation>重新读取</translation>
  </message>
  <message>
   <source>Read it without a header</source>
   <translation>按无表头读取</translation>
  </message>
  <message>
   <source>Read the file again, and keep the roles and settings.</source>
   <translation>重新读取文件，并保留用途和设置。</translation>
  </message>
  <message>
   <source>Read the file again, and keep the roles, the settings and the models.</source>
   <translation>重新读取文件，并保留各列的角色、设置和模型。</translation>
  </message>
  <message>
   <source>Read the file another way</source>
   <translation>换一种方式读取文件</translation>
  </message>
  <message>
   <source>Read {name}. Rows now: {rows:,}; before: {before:,}. The settings are kept.</source>
   <translation>已读取 {name}。现有 {rows:,} 行，之前为 {before:,} 行。设置已保留。</translation>
  </message>
  <message>
   <source>Reading</source>
   <translation>正在读取</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <source>Ready</source>
   <translation>就绪</translation>
  </message>
  <message>
   <source>Ready tables and networks to try.</source>
   <translation>现成的表格和网络，可直接试用。</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>Recall is the share of a class's rows that are found. Precision is the share of the rows given that class that really have it. F1 is high only when both are.</source>
   <translation>召回率是某类别的样本中被找出的比例。精确率是被判为该类别的样本中确实属于它的比例。两者都高，F1 才高。</translation>
  </message>
  <message>
   <source>Record column</source>
   <translation>记录列</translation>
  </message>
  <message>
   <source>Recover it</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Recover unsaved work</source>
   <translation>恢复未保存的工作</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Refit on all rows and replace it</source>
   <translation>用全部样本重新拟合并替换</translation>
  </message>
  <message>
   <source>Refit on all rows first</source>
   <translation>先用全部样本重新拟合</translation>
  </message>
  <message>
   <source>Refitted on all {rows:,} rows. It has no score on unseen rows.</source>
   <translation>已用全部 {rows:,} 个样本重新拟合。它没有在未见过的样本上的得分。</translation>
  </message>
  <message>
   <source>Refitted on all {rows:,} rows. Its score is from before that: {score} on {count:,} rows that were then unseen.</source>
   <translation>已用全部 {rows:,} 个样本重新拟合。得分来自此之前：在当时未见过的 {count:,} 个样本上为 {score}。</translation>
  </message>
  <message>
   <source>Refitting on all rows</source>
   <translation>正在用全部样本重新拟合</translation>
  </message>
  <message>
   <source>Rejected</source>
   <translation>拒绝</translation>
  </message>
  <message>
   <source>Release frozen weights: {count}</source>
   <translation>解冻 {count} 个权值</translation>
  </message>
  <message>
   <source>Reload</source>
   <translation>重新载入</translation>
  </message>
  <message>
   <source>Reload the table</source>
   <translation>重新载入表格</translation>
  </message>
  <message>
   <source>Remarks are left out: {lines}.</source>
   <translation>已略去注释：{lines}。</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>删除</translation>
  </message>
  <message>
   <source>Remove a neuron</source>
   <translation>减少一个神经元</translation>
  </message>
  <message>
   <source>Remove the columns of {name}</source>
   <translation>移除 {name} 的列</translation>
  </message>
  <message>
   <source>Remove the last layer</source>
   <translation>删除最后一层</translation>
  </message>
  <message>
   <source>Remove this column</source>
   <translation>删除此列</translation>
  </message>
  <message>
   <source>Remove this condition</source>
   <translation>删除此条件</translation>
  </message>
  <message>
   <source>Remove this path</source>
   <translation>移除这条路径</translation>
  </message>
  <message>
   <source>Remove this step</source>
   <translation>删除此步骤</translation>
  </message>
  <message>
   <source>Removed “{name}”.</source>
   <translation>已删除“{name}”。</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <source>Rename a column</source>
   <translation>重命名列</translation>
  </message>
  <message>
   <source>Rename…</source>
   <translation>重命名…</translation>
  </message>
  <message>
   <source>Repeated names are numbered: {names}.</source>
   <translation>重复的列名已加上编号：{names}。</translation>
  </message>
  <message>
   <source>Repeats of the header are left out: {lines}.</source>
   <translation>已略去重复的表头：{lines}。</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>Replay</source>
   <translation>回放</translation>
  </message>
  <message>
   <source>Replaying the race of the first seed.</source>
   <translation>正在回放第一个种子的竞赛。</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Reset with the next seed</source>
   <translation>用下一个随机种子重置</translation>
  </message>
  <message>
   <source>Residuals</source>
   <translation>残差</translation>
  </message>
  <message>
   <source>Residuals against time</source>
   <translation>残差随时间的变化</translation>
  </message>
  <message>
   <source>Residuals that drift, or grow in some stretches, show what the model misses.</source>
   <translation>残差若有漂移，或在某些时段变大，就说明模型有所遗漏。</translation>
  </message>
  <message>
   <source>Resilient backpropagation</source>
   <translation>弹性反向传播</translation>
  </message>
  <message>
   <source>Response</source>
   <translation>响应</translation>
  </message>
  <message>
   <source>Restart</source>
   <translation>随机重启</translation>
  </message>
  <message>
   <source>Restarts</source>
   <translation>随机重启</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Result column</source>
   <translation>结果列</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Results, Predict and Export use this model until you train again.</source>
   <translation>再次训练之前，“结果”“预测”和“导出”都使用此模型。</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>查看</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>用途</translation>
  </message>
  <message>
   <source>Roles</source>
   <translation>用途</translation>
  </message>
  <message>
   <source>Roles…</source>
   <translation>用途…</translation>
  </message>
  <message>
   <source>Row</source>
   <translation>样本号</translation>
  </message>
  <message>
   <source>Row weights</source>
   <translation>样本权重</translation>
  </message>
  <message>
   <source>Row {row}</source>
   <translation>样本 {row}</translation>
  </message>
  <message>
   <source>Row {row} of the table has too few or too many cells.</source>
   <translation>表格第 {row} 行的单元格过少或过多。</translation>
  </message>
  <message>
   <source>Row {row}, column “{name}”: “{text}” is not a plain, finite number.</source>
   <translation>第 {row} 行“{name}”列：“{text}”不是普通的有限数值。</translation>
  </message>
  <message>
   <source>Row {row}: {cause}</source>
   <translation>第 {row} 行：{cause}</translation>
  </message>
  <message>
   <source>Row {row}: {title}</source>
   <translation>样本 {row}：{title}</translation>
  </message>
  <message>
   <source>Rows</source>
   <translation>样本数</translation>
  </message>
  <message>
   <source>Rows a step</source>
   <translation>每步样本数</translation>
  </message>
  <message>
   <source>Rows are drawn at random, and those with equal inputs stay in one part.</source>
   <translation>随机抽取样本，输入相同的样本分在同一部分。</translation>
  </message>
  <message>
   <source>Rows are few for the inputs, so the linear model is a ridge regression.</source>
   <translation>相对于输入的个数，样本较少，所以线性模型采用岭回归。</translation>
  </message>
  <message>
   <source>Rows by class</source>
   <translation>各类别的样本</translation>
  </message>
  <message>
   <source>Rows from</source>
   <translation>数据来源</translation>
  </message>
  <message>
   <source>Rows kept unseen, for an honest final score.</source>
   <translation>始终不参与训练的样本，用于如实给出最终得分。</translation>
  </message>
  <message>
   <source>Rows left out for a missing value: {count:,} of {rows:,} ({lines}).</source>
   <translation>因缺失值而排除的样本：{rows:,} 个中的 {count:,} 个（{lines}）。</translation>
  </message>
  <message>
   <source>Rows left out for a missing value: {count:,}.</source>
   <translation>因缺失值而排除的样本：{count:,} 个。</translation>
  </message>
  <message>
   <source>Rows left out: {condition}.</source>
   <translation>略去的行：{condition}。</translation>
  </message>
  <message>
   <source>Rows of a class that training never saw count as wrong: {count}.</source>
   <translation>训练中从未出现的类别，其样本计为错误：{count} 个。</translation>
  </message>
  <message>
   <source>Rows that belong together stay in one fold.</source>
   <translation>同属一组的样本分在同一折。</translation>
  </message>
  <message>
   <source>Rows that only start a run, or lack a value: {count:,}.</source>
   <translation>仅用于起始运行或缺少数值的行：{count:,}。</translation>
  </message>
  <message>
   <source>Rows that share a “{name}” stay in one part, so the test is on new ones (there are {count:,}).</source>
   <translation>“{name}”相同的样本分在同一部分，所以测试用的是新的组（共 {count:,} 组）。</translation>
  </message>
  <message>
   <source>Rows that show when to stop, before the fit follows noise.</source>
   <translation>用来判断何时停止的样本，以免拟合到噪声。</translation>
  </message>
  <message>
   <source>Rows that stay together count as one.</source>
   <translation>必须分在一起的样本算作一个。</translation>
  </message>
  <message>
   <source>Rows that the weights are fitted to.</source>
   <translation>用来拟合权值的样本。</translation>
  </message>
  <message>
   <source>Rows that you corrected or left out, but that have changed in the file: {count:,}. They count as they now stand.</source>
   <translation>您更正或略去的行中，有 {count:,} 行在文件中已改变，现以文件为准。</translation>
  </message>
  <message>
   <source>Rows to leave out: {count:,} ({lines}).</source>
   <translation>将略去 {count:,} 行（{lines}）。</translation>
  </message>
  <message>
   <source>Rows to predict for</source>
   <translation>待预测的数据</translation>
  </message>
  <message>
   <source>Rows to score the model on</source>
   <translation>用于给模型评分的样本</translation>
  </message>
  <message>
   <source>Rows were added from line {first} on ({count:,}).</source>
   <translation>从第 {first} 行起添加了 {count:,} 行。</translation>
  </message>
  <message>
   <source>Rows with too few or too many cells are left out: {lines}.</source>
   <translation>已略去单元格过少或过多的行：{lines}。</translation>
  </message>
  <message>
   <source>Rows without a result, which are not repeated: {count:,}.</source>
   <translation>尚无结果的样本有 {count:,} 个，不会重复推荐。</translation>
  </message>
  <message>
   <source>Rows: {rows:,} · inputs: {inputs:,} · ignored: {ignored:,}</source>
   <translation>样本：{rows:,} · 输入：{inputs:,} · 忽略：{ignored:,}</translation>
  </message>
  <message>
   <source>Rub points out</source>
   <translation>擦除样本点</translation>
  </message>
  <message>
   <source>Running</source>
   <translation>运行中</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>试验次数</translation>
  </message>
  <message>
   <source>Runs cannot be suggested for a model with delays.</source>
   <translation>无法为带延迟的模型推荐试验。</translation>
  </message>
  <message>
   <source>Runs that may better the goal, or that explore where little is known. Grey ranges are what to expect, from the rows and the network together. Make the runs, add them to the table with their results, and train again.</source>
   <translation>这些试验可能改进目标，或探索了解甚少的区域。灰色范围是综合样本和网络得出的预期。做完试验后，连同结果加入表格，再重新训练。</translation>
  </message>
  <message>
   <source>R²</source>
   <translation>R²</translation>
  </message>
  <message>
   <source>R² then has no meaning, so go by the RMSE.</source>
   <translation>此时 R² 没有意义，请以 RMSE 为准。</translation>
  </message>
  <message>
   <source>R² {value}</source>
   <translation>R² {value}</translation>
  </message>
  <message>
   <source>Same as last season</source>
   <translation>与上一周期相同</translation>
  </message>
  <message>
   <source>Same as last time</source>
   <translation>与上一时刻相同</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>逐样本</translation>
  </message>
  <message>
   <source>Sample number</source>
   <translation>抽样编号</translation>
  </message>
  <message>
   <source>Sample: a step for every few rows. Batch: a step for all the rows, as without this aid. Block: train one block down to a threshold, then the next.</source>
   <translation>逐样本：每几个样本走一步。批量：全部样本走一步，与不用此辅助手段时相同。分块：把一块训练到阈值以下，再训练下一块。</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save all as one figure…</source>
   <translation>全部保存为一张图…</translation>
  </message>
  <message>
   <source>Save as CSV…</source>
   <translation>保存为 CSV…</translation>
  </message>
  <message>
   <source>Save as GIF</source>
   <translation>保存为 GIF</translation>
  </message>
  <message>
   <source>Save as GIF…</source>
   <translation>保存为 GIF…</translation>
  </message>
  <message>
   <source>Save as a figure</source>
   <translation>保存为插图</translation>
  </message>
  <message>
   <source>Save as a figure…</source>
   <translation>保存为插图…</translation>
  </message>
  <message>
   <source>Save every value as CSV or a workbook.</source>
   <translation>把所有数值保存为 CSV 或工作簿。</translation>
  </message>
  <message>
   <source>Save project</source>
   <translation>保存项目</translation>
  </message>
  <message>
   <source>Save project as…</source>
   <translation>项目另存为…</translation>
  </message>
  <message>
   <source>Save the Experiments</source>
   <translation>保存试验方案</translation>
  </message>
  <message>
   <source>Save the leaderboard</source>
   <translation>保存排行榜</translation>
  </message>
  <message>
   <source>Save the predictions</source>
   <translation>保存预测结果</translation>
  </message>
  <message>
   <source>Save the run as an animated GIF.</source>
   <translation>将本次训练保存为 GIF 动画。</translation>
  </message>
  <message>
   <source>Save the table, the settings, the run and the model in one file.</source>
   <translation>把表格、设置、训练过程和模型保存到一个文件中。</translation>
  </message>
  <message>
   <source>Save the work on “{name}” as a project first?</source>
   <translation>是否先把“{name}”上的工作保存为项目？</translation>
  </message>
  <message>
   <source>Save your own lesson</source>
   <translation>保存自己的课程</translation>
  </message>
  <message>
   <source>Save your own lesson…</source>
   <translation>保存自己的课程…</translation>
  </message>
  <message>
   <source>Save {kind}…</source>
   <translation>保存 {kind}…</translation>
  </message>
  <message>
   <source>Saved model</source>
   <translation>已保存的模型</translation>
  </message>
  <message>
   <source>Saved predictions for {rows:,} rows in {name}.</source>
   <translation>已将 {rows:,} 行的预测结果保存到 {name}。</translation>
  </message>
  <message>
   <source>Saved the forecast in {name}.</source>
   <translation>预测已保存到 {name}。</translation>
  </message>
  <message>
   <source>Saved the lesson, with its table, as {name}.</source>
   <translation>课程及其表格已保存为 {name}。</translation>
  </message>
  <message>
   <source>Saved the model as {path}.</source>
   <translation>模型已保存为 {path}。</translation>
  </message>
  <message>
   <source>Saved the project as {name}.</source>
   <translation>项目已保存为 {name}。</translation>
  </message>
  <message>
   <source>Saved the project as {path}.</source>
   <translation>项目已保存为 {path}。</translation>
  </message>
  <message>
   <source>Saved the worksheet as {path}.</source>
   <translation>演算表已保存为 {path}。</translation>
  </message>
  <message>
   <source>Saved {name}.</source>
   <translation>已保存 {name}。</translation>
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation>已保存 {path}。</translation>
  </message>
  <message>
   <source>Saves a prediction for each row as CSV or a workbook. Inputs are matched by name.</source>
   <translation>把每一行的预测值保存为 CSV 或工作簿。输入按名称匹配。</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Saving</source>
   <translation>正在保存</translation>
  </message>
  <message>
   <source>Scale the columns</source>
   <translation>归一化</translation>
  </message>
  <message>
   <source>Scaled conjugate gradient</source>
   <translation>尺度化共轭梯度</translation>
  </message>
  <message>
   <source>Scaled margin, by steps ahead</source>
   <translation>缩放后的半宽（按超前步数）</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>归一化</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>Score in doubt</source>
   <translation>得分存疑</translation>
  </message>
  <message>
   <source>Score in doubt ({score}). {why}</source>
   <translation>得分存疑（{score}）。{why}</translation>
  </message>
  <message>
   <source>Score on a file…</source>
   <translation>用文件评分…</translation>
  </message>
  <message>
   <source>Score on another file…</source>
   <translation>用另一个文件评分…</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>Scoring</source>
   <translation>正在评分</translation>
  </message>
  <message>
   <source>Scroll to the next cell that is left out.</source>
   <translation>滚动到下一个被排除的单元格。</translation>
  </message>
  <message>
   <source>Scroll to the target.</source>
   <translation>滚动到目标列。</translation>
  </message>
  <message>
   <source>Scroll to zoom, drag to move, and double-click to see it all.</source>
   <translation>滚动以缩放，拖动以平移，双击查看全部。</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <source>Search within</source>
   <translation>搜索范围</translation>
  </message>
  <message>
   <source>Searches along a line each epoch, in a direction that does not undo the last search.</source>
   <translation>每轮沿一条直线搜索，所选方向不会抵消上一次搜索的成果。</translation>
  </message>
  <message>
   <source>Searches the training ranges, and keeps away from combinations that are far from the training data. Narrow or hold inputs in the list of inputs.</source>
   <translation>在训练范围内搜索，并避开远离训练数据的组合。可在输入列表中缩小范围或固定输入。</translation>
  </message>
  <message>
   <source>Searching</source>
   <translation>正在搜索</translation>
  </message>
  <message>
   <source>Searching…</source>
   <translation>正在搜索…</translation>
  </message>
  <message>
   <source>Season</source>
   <translation>周期</translation>
  </message>
  <message>
   <source>Second direction ({share:.0%})</source>
   <translation>第二方向（{share:.0%}）</translation>
  </message>
  <message>
   <source>Second file</source>
   <translation>第二个文件</translation>
  </message>
  <message>
   <source>Second goal</source>
   <translation>第二个目标</translation>
  </message>
  <message>
   <source>See its results</source>
   <translation>查看结果</translation>
  </message>
  <message>
   <source>See the rows, and make each column an input, a target or ignored.</source>
   <translation>查看数据，并把各列设为输入、目标或忽略。</translation>
  </message>
  <message>
   <source>See the table's checks</source>
   <translation>查看表格的检查结果</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Seed {seed}, {loss}</source>
   <translation>种子 {seed}，{loss}</translation>
  </message>
  <message>
   <source>Seeds</source>
   <translation>种子数</translation>
  </message>
  <message>
   <source>Select all</source>
   <translation>全选</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>Sensitivities</source>
   <translation>敏感度</translation>
  </message>
  <message>
   <source>Sensitivities flow back</source>
   <translation>敏感度反向传播</translation>
  </message>
  <message>
   <source>Separate categories with commas.</source>
   <translation>类别之间用逗号分隔。</translation>
  </message>
  <message>
   <source>Separated by commas. Left empty, a range around the present value is tried.</source>
   <translation>用英文逗号分隔。留空则尝试当前值附近的一组值。</translation>
  </message>
  <message>
   <source>Separated by commas. Write two hidden layers as 8-4.</source>
   <translation>用英文逗号分隔。两个隐层写成 8-4。</translation>
  </message>
  <message>
   <source>Separator</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>Set the horizon that you will use.</source>
   <translation>请设置实际要用的预测步数。</translation>
  </message>
  <message>
   <source>Set up another network</source>
   <translation>设置另一个网络</translation>
  </message>
  <message>
   <source>Set up the window as students should see it. The page on show here takes the window's settings and view, without any training.</source>
   <translation>请把主窗口调成学生应看到的样子。这里的当前页会记下主窗口的设置和视图，但不含训练结果。</translation>
  </message>
  <message>
   <source>Setting</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Settings and network</source>
   <translation>设置和网络</translation>
  </message>
  <message>
   <source>Settings changed during the run; these are the last.</source>
   <translation>训练过程中更改过设置；这里是最后的设置。</translation>
  </message>
  <message>
   <source>Settings panel</source>
   <translation>设置面板</translation>
  </message>
  <message>
   <source>Settle that among the table's checks, and train again.</source>
   <translation>请在表格的检查结果中解决此问题，然后重新训练。</translation>
  </message>
  <message>
   <source>Settle that, and score the model again.</source>
   <translation>请先解决此问题，再给模型评分。</translation>
  </message>
  <message>
   <source>Settles numbers such as 1,234 that can be read in two ways.</source>
   <translation>用于确定 1,234 这类有两种读法的数。</translation>
  </message>
  <message>
   <source>Shakes the weights when training stalls, to get out of a shallow minimum.</source>
   <translation>训练停滞时扰动权值，以跳出较浅的极小点。</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>比例</translation>
  </message>
  <message>
   <source>Share of the change when an input is shuffled</source>
   <translation>打乱各输入所引起变化的占比</translation>
  </message>
  <message>
   <source>Shares</source>
   <translation>各类比重</translation>
  </message>
  <message>
   <source>Shares keep their sum.</source>
   <translation>各组分的总和保持不变。</translation>
  </message>
  <message>
   <source>Shares {train:g} / {validation:g} / {test:g}</source>
   <translation>比例 {train:g} / {validation:g} / {test:g}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Shortcut {number}</source>
   <translation>直连 {number}</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Show folder</source>
   <translation>显示文件夹</translation>
  </message>
  <message>
   <source>Show in the table</source>
   <translation>在表格中显示</translation>
  </message>
  <message>
   <source>Show it all</source>
   <translation>显示全部</translation>
  </message>
  <message>
   <source>Show or hide the answer</source>
   <translation>显示或隐藏答案</translation>
  </message>
  <message>
   <source>Show the answer</source>
   <translation>显示答案</translation>
  </message>
  <message>
   <source>Show the rows one by one, all at once, or block by block.</source>
   <translation>逐个、一次全部或分块输入样本。</translation>
  </message>
  <message>
   <source>Show the run</source>
   <translation>显示本次训练</translation>
  </message>
  <message>
   <source>Show the settings of a network to train. This model stays on the Models tab.</source>
   <translation>显示待训练网络的设置。此模型仍保存在“模型”页。</translation>
  </message>
  <message>
   <source>Showing epoch {epoch:,}</source>
   <translation>正在显示第 {epoch:,} 轮</translation>
  </message>
  <message>
   <source>Showing the scores on {name} ({rows:,} rows)</source>
   <translation>正在显示 {name} 上的得分（{rows:,} 个样本）</translation>
  </message>
  <message>
   <source>Shown: a sample of {count:,} of {total:,} rows.</source>
   <translation>图中是从 {total:,} 个样本中抽取的 {count:,} 个。</translation>
  </message>
  <message>
   <source>Shrinking</source>
   <translation>权值收缩</translation>
  </message>
  <message>
   <source>Significant figures</source>
   <translation>有效数字</translation>
  </message>
  <message>
   <source>Silencing neurons would change weights that are frozen.</source>
   <translation>停用神经元会改变已冻结的权值。</translation>
  </message>
  <message>
   <source>Simulated</source>
   <translation>仿真值</translation>
  </message>
  <message>
   <source>Simulated annealing</source>
   <translation>模拟退火</translation>
  </message>
  <message>
   <source>Simulating</source>
   <translation>正在仿真</translation>
  </message>
  <message>
   <source>Simulation</source>
   <translation>仿真</translation>
  </message>
  <message>
   <source>Single (32 bits)</source>
   <translation>单精度（32 位）</translation>
  </message>
  <message>
   <source>Single keeps 7 digits in half the space. Microcontrollers and OpenCV need it.</source>
   <translation>单精度保留 7 位有效数字，只占一半空间。单片机和 OpenCV 需要单精度。</translation>
  </message>
  <message>
   <source>Single precision cannot hold the values of “{name}”. Export in double.</source>
   <translation>单精度无法表示“{name}”的值。请用双精度导出。</translation>
  </message>
  <message>
   <source>Single precision keeps 7 digits, which can shift “{name}” by about {amount:.2g}. If that matters, export in double.</source>
   <translation>单精度保留 7 位有效数字，可能使“{name}”偏移约 {amount:.2g}。如有影响，请用双精度导出。</translation>
  </message>
  <message>
   <source>Singular system</source>
   <translation>方程组奇异</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>幅度</translation>
  </message>
  <message>
   <source>Size of type</source>
   <translation>字号</translation>
  </message>
  <message>
   <source>Slope and curvature</source>
   <translation>梯度与曲率</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>慢速</translation>
  </message>
  <message>
   <source>Slower</source>
   <translation>减速</translation>
  </message>
  <message>
   <source>Small starting weights</source>
   <translation>较小的初始权值</translation>
  </message>
  <message>
   <source>Small μ takes bold Gauss-Newton steps; large μ takes short steps straight downhill.</source>
   <translation>μ 小时大胆地走高斯-牛顿步；μ 大时沿最陡方向小步下降。</translation>
  </message>
  <message>
   <source>Small, then large</source>
   <translation>网络由小到大</translation>
  </message>
  <message>
   <source>So few rows give rough scores, and show only a large gap.</source>
   <translation>样本这么少，得分很粗略，只能看出较大的差距。</translation>
  </message>
  <message>
   <source>So many categories need {runs:,} runs. Use a Latin hypercube.</source>
   <translation>类别太多，需要 {runs:,} 次试验。请改用拉丁超立方。</translation>
  </message>
  <message>
   <source>Soft targets</source>
   <translation>软目标</translation>
  </message>
  <message>
   <source>Softmax is trained on cross-entropy, which has no errors to forgive.</source>
   <translation>softmax 用交叉熵训练，没有可以忽略的误差。</translation>
  </message>
  <message>
   <source>Softmax outputs are probabilities, so F is twice the cross-entropy. The errors are scaled so that, near these weights, F behaves as the sum of their squares.</source>
   <translation>softmax 的输出是概率，所以 F 是交叉熵的两倍。误差经过了缩放，使 F 在当前权值附近的表现与误差平方和相同。</translation>
  </message>
  <message>
   <source>Softmax suits only an output layer with one neuron per class.</source>
   <translation>softmax 只适用于每个类别对应一个神经元的输出层。</translation>
  </message>
  <message>
   <source>Some inputs move together, so these shares and curves may mislead.</source>
   <translation>有些输入同步变化，因此这些比例和曲线可能有误导性。</translation>
  </message>
  <message>
   <source>Something went wrong that should not have. Your work is still here, and can be saved. Please copy the details into a bug report.</source>
   <translation>发生了不应出现的错误。你的工作仍在，可以保存。请把详细信息复制到错误报告中。</translation>
  </message>
  <message>
   <source>Spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <source>Speed: slow start</source>
   <translation>速度：先慢后快</translation>
  </message>
  <message>
   <source>Speed: unlimited</source>
   <translation>速度：不限</translation>
  </message>
  <message>
   <source>Split</source>
   <translation>划分</translation>
  </message>
  <message>
   <source>Split and checks</source>
   <translation>划分与检查</translation>
  </message>
  <message>
   <source>Split at random</source>
   <translation>随机划分</translation>
  </message>
  <message>
   <source>Split by auto, random, time, group=COLUMN or column=COLUMN.</source>
   <translation>划分方式须为 auto、random、time、group=列名 或 column=列名。</translation>
  </message>
  <message>
   <source>Split seed</source>
   <translation>划分种子</translation>
  </message>
  <message>
   <source>Spread gain</source>
   <translation>分歧增益</translation>
  </message>
  <message>
   <source>Spread of the population</source>
   <translation>种群离散度</translation>
  </message>
  <message>
   <source>Square-root scale</source>
   <translation>平方根尺度</translation>
  </message>
  <message>
   <source>Stale generations</source>
   <translation>停滞代数</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>开始</translation>
  </message>
  <message>
   <source>Start afresh</source>
   <translation>从头开始</translation>
  </message>
  <message>
   <source>Start from other weights, on the same rows.</source>
   <translation>样本不变，换一组初始权值。</translation>
  </message>
  <message>
   <source>Start from the open lesson</source>
   <translation>以当前课程为底稿</translation>
  </message>
  <message>
   <source>Start the lesson again</source>
   <translation>重新开始本课</translation>
  </message>
  <message>
   <source>Start the run here</source>
   <translation>从此点训练</translation>
  </message>
  <message>
   <source>Start the training, race or study too</source>
   <translation>同时开始训练、竞赛或对比试验</translation>
  </message>
  <message>
   <source>Start, pause or continue training.</source>
   <translation>开始、暂停或继续训练。</translation>
  </message>
  <message>
   <source>Starting penalty</source>
   <translation>初始惩罚</translation>
  </message>
  <message>
   <source>Starting rate</source>
   <translation>初始学习率</translation>
  </message>
  <message>
   <source>Starting step</source>
   <translation>初始步长</translation>
  </message>
  <message>
   <source>Starting temperature</source>
   <translation>初始温度</translation>
  </message>
  <message>
   <source>Starting value</source>
   <translation>起始值</translation>
  </message>
  <message>
   <source>Starting weights</source>
   <translation>初始权值</translation>
  </message>
  <message>
   <source>Starting λ</source>
   <translation>初始 λ</translation>
  </message>
  <message>
   <source>Starting μ</source>
   <translation>初始 μ</translation>
  </message>
  <message>
   <source>Starting μ per row</source>
   <translation>每样本初始 μ</translation>
  </message>
  <message>
   <source>Starts</source>
   <translation>初始化次数</translation>
  </message>
  <message>
   <source>Starts again from new weights when training stalls, and keeps the best of all the tries.</source>
   <translation>训练停滞时从新的权值重新开始，并保留所有尝试中最好的结果。</translation>
  </message>
  <message>
   <source>Starts every name, so that one program can hold several models.</source>
   <translation>加在每个名称之前，使一个程序可以包含多个模型。</translation>
  </message>
  <message>
   <source>Starts every neuron in the steep middle of its curve, where it learns readily.</source>
   <translation>让每个神经元从其曲线中部的陡峭处开始，在那里最容易学习。</translation>
  </message>
  <message>
   <source>Stay close to a real row</source>
   <translation>靠近真实样本</translation>
  </message>
  <message>
   <source>Steer μ as lm-fast does, to waste fewer steps.</source>
   <translation>像 lm-fast 那样调节 μ，以减少无效的尝试。</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>单步</translation>
  </message>
  <message>
   <source>Step decrease</source>
   <translation>步长减小倍数</translation>
  </message>
  <message>
   <source>Step increase</source>
   <translation>步长增大倍数</translation>
  </message>
  <message>
   <source>Step length</source>
   <translation>步长</translation>
  </message>
  <message>
   <source>Step response</source>
   <translation>阶跃响应</translation>
  </message>
  <message>
   <source>Step size</source>
   <translation>步长</translation>
  </message>
  <message>
   <source>Step {number}: {why}</source>
   <translation>步骤 {number}：{why}</translation>
  </message>
  <message>
   <source>Steps ahead</source>
   <translation>预测步数</translation>
  </message>
  <message>
   <source>Steps since the input changed</source>
   <translation>输入改变后的步数</translation>
  </message>
  <message>
   <source>Steps tried</source>
   <translation>各次尝试</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop a racer after this many epochs without a better validation error. 0 turns this off, as it would stop slow starters first.</source>
   <translation>验证误差连续这么多轮没有改善即让该选手停止。0 表示关闭，因为起步慢的选手会最先被停下。</translation>
  </message>
  <message>
   <source>Stop after this many epochs at the latest.</source>
   <translation>最多训练这么多轮就停止。</translation>
  </message>
  <message>
   <source>Stop after this many epochs without a better validation error, and keep the best weights. Algorithms that take small steps wait up to 10 times as long. 0 turns this off.</source>
   <translation>验证误差连续这么多轮没有改善即停止，并保留最好的权值。步子小的算法最多等待 10 倍的轮数。0 表示关闭。</translation>
  </message>
  <message>
   <source>Stop after this many restarts in a row without a better error.</source>
   <translation>连续随机重启这么多次而误差没有改善即停止。</translation>
  </message>
  <message>
   <source>Stop after this many without progress.</source>
   <translation>连续这么多代没有进展即停止。</translation>
  </message>
  <message>
   <source>Stop after this much computing time.</source>
   <translation>计算时间达到此值即停止。</translation>
  </message>
  <message>
   <source>Stop at an error of {goal}</source>
   <translation>误差达到 {goal} 时停止</translation>
  </message>
  <message>
   <source>Stop by epoch {epochs:,}</source>
   <translation>最多训练 {epochs:,} 轮</translation>
  </message>
  <message>
   <source>Stop growing after this many sizes that are no better.</source>
   <translation>连续这么多种大小都没有改善即停止增大。</translation>
  </message>
  <message>
   <source>Stop when the mean squared error of the scaled targets is this low.</source>
   <translation>按缩放后的目标计算的均方误差低到此值时停止。</translation>
  </message>
  <message>
   <source>Stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <source>Stopped by request at epoch {epoch}.</source>
   <translation>已按要求在第 {epoch} 轮停止。</translation>
  </message>
  <message>
   <source>Stops a common class from drowning out a rare one.</source>
   <translation>防止常见类别淹没稀有类别。</translation>
  </message>
  <message>
   <source>Stuck</source>
   <translation>停滞</translation>
  </message>
  <message>
   <source>Student:</source>
   <translation>学生姓名：</translation>
  </message>
  <message>
   <source>Studies</source>
   <translation>对比试验</translation>
  </message>
  <message>
   <source>Such cells further down: {count:,}.</source>
   <translation>后面还有 {count:,} 个这样的单元格。</translation>
  </message>
  <message>
   <source>Suggesting needs at least {rows} measured rows, and at most {signals} inputs and categories.</source>
   <translation>推荐试验至少需要 {rows} 个已测样本，且输入和类别合计不超过 {signals} 个。</translation>
  </message>
  <message>
   <source>Suggesting needs the runs so far. Open a project or a table.</source>
   <translation>推荐试验需要已有的试验数据。请打开项目或表格。</translation>
  </message>
  <message>
   <source>Swap the file's rows and columns.</source>
   <translation>交换文件的行与列。</translation>
  </message>
  <message>
   <source>Sweep a setting</source>
   <translation>参数扫描</translation>
  </message>
  <message>
   <source>Switch between the lesson and its settings (F2)</source>
   <translation>在课程与其设置之间切换（F2）</translation>
  </message>
  <message>
   <source>Switch now, and keep the work</source>
   <translation>立即切换，保留当前工作</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>Table as CSV…</source>
   <translation>表格导出为 CSV…</translation>
  </message>
  <message>
   <source>Table as Markdown…</source>
   <translation>表格导出为 Markdown…</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>Tables, projects and models</source>
   <translation>表格、项目和模型</translation>
  </message>
  <message>
   <source>Tabs</source>
   <translation>标签页</translation>
  </message>
  <message>
   <source>Take out of the race</source>
   <translation>退出竞赛</translation>
  </message>
  <message>
   <source>Take the model away as code, a spreadsheet, weights or a report.</source>
   <translation>把模型导出为代码、电子表格、权值或报告。</translation>
  </message>
  <message>
   <source>Take this change back</source>
   <translation>撤回此更改</translation>
  </message>
  <message>
   <source>Take this epoch</source>
   <translation>执行这一轮</translation>
  </message>
  <message>
   <source>Take this setting, and its best network as the current model.</source>
   <translation>采用此设置，并把其最好的网络设为当前模型。</translation>
  </message>
  <message>
   <source>Takes one matrix of raw rows.</source>
   <translation>接受一个由原始样本组成的矩阵。</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>Target: {name}</source>
   <translation>目标：{name}</translation>
  </message>
  <message>
   <source>Targets</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <source>Test</source>
   <translation>测试</translation>
  </message>
  <message>
   <source>Test %</source>
   <translation>测试 %</translation>
  </message>
  <message>
   <source>Test error</source>
   <translation>测试误差</translation>
  </message>
  <message>
   <source>Test error {mse:.3g}</source>
   <translation>测试误差 {mse:.3g}</translation>
  </message>
  <message>
   <source>Test it on new rows only.</source>
   <translation>请只用新样本测试。</translation>
  </message>
  <message>
   <source>Test rows</source>
   <translation>测试样本数</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>正文</translation>
  </message>
  <message>
   <source>Text, not a number:</source>
   <translation>是文本而非数值：</translation>
  </message>
  <message>
   <source>Textbook surface</source>
   <translation>教材中的曲面</translation>
  </message>
  <message>
   <source>Textbook: an error surface of two weights (generated)</source>
   <translation>教材：两个权值的误差曲面（生成）</translation>
  </message>
  <message>
   <source>Textbook: one LM epoch (generated)</source>
   <translation>教材：LM 的一轮（生成）</translation>
  </message>
  <message>
   <source>Textbook: one backpropagation step (generated)</source>
   <translation>教材：反向传播的一步（生成）</translation>
  </message>
  <message>
   <source>That is too many for an 8-bit AVR. Auto-fit can take a limit on weights.</source>
   <translation>这对 8 位 AVR 来说太多了。可以为自动拟合设置权值数上限。</translation>
  </message>
  <message>
   <source>That is too many pixels. Lower the resolution, or save a PDF.</source>
   <translation>像素太多。请降低分辨率，或保存为 PDF。</translation>
  </message>
  <message>
   <source>That leaves out no further row.</source>
   <translation>这不会再略去任何行。</translation>
  </message>
  <message>
   <source>That step did not lower the error, so it is rejected.</source>
   <translation>这一步没有降低误差，被拒绝。</translation>
  </message>
  <message>
   <source>That would leave out every row.</source>
   <translation>这样会略去所有行。</translation>
  </message>
  <message>
   <source>The 90% interval holds {share:.0%} of the held-out rows.</source>
   <translation>90% 区间涵盖了 {share:.0%} 的留出样本。</translation>
  </message>
  <message>
   <source>The 90% interval holds {share:.0%} of this file's rows.</source>
   <translation>90% 预测区间包含了此文件 {share:.0%} 的样本。</translation>
  </message>
  <message>
   <source>The 90% interval is too narrow here: it holds {share:.0%} of these rows.</source>
   <translation>90% 预测区间在这里太窄：只包含了这些样本的 {share:.0%}。</translation>
  </message>
  <message>
   <source>The 90% interval of “{name}” holds {share:.0%} of the held-out rows.</source>
   <translation>“{name}”的 90% 预测区间包含了 {share:.0%} 的留出样本。</translation>
  </message>
  <message>
   <source>The Jacobian</source>
   <translation>雅可比矩阵</translation>
  </message>
  <message>
   <source>The ONNX graph has no memory, so it cannot hold a model with delays. Export it as c, python, matlab or xlsx instead.</source>
   <translation>ONNX 图没有记忆，无法表示带延迟的模型。请改为导出 c、python、matlab 或 xlsx。</translation>
  </message>
  <message>
   <source>The aid {aid} does not suit {racer}.</source>
   <translation>辅助手段 {aid} 不适合 {racer}。</translation>
  </message>
  <message>
   <source>The aid “{name}” does not fit. {why}</source>
   <translation>辅助手段“{name}”不适用。{why}</translation>
  </message>
  <message>
   <source>The annealing has cooled down.</source>
   <translation>退火已冷却。</translation>
  </message>
  <message>
   <source>The answer is {answer}.</source>
   <translation>答案是 {answer}。</translation>
  </message>
  <message>
   <source>The average prediction as this input runs over its training range, while the others stay as they are in a sample of real rows. The band holds the middle 80% of them.</source>
   <translation>此输入在训练范围内变化、其他输入保持抽取的真实样本的原值时，预测值的平均值。色带包含其中居中的 80%。</translation>
  </message>
  <message>
   <source>The background is the class that the network picks, pale where it is unsure. Each dot has its row's true class.</source>
   <translation>背景是网络判定的类别，没有把握之处颜色较淡。圆点的颜色是样本的真实类别。</translation>
  </message>
  <message>
   <source>The background is the network's output, and each dot has its row's true value. Where they have the same colour, the fit is good.</source>
   <translation>背景是网络的输出，圆点的颜色是样本的真实值。二者颜色相同之处拟合得好。</translation>
  </message>
  <message>
   <source>The bars are on its scale, which takes {numbers}.</source>
   <translation>直方图按其尺度绘制，该尺度接受{numbers}。</translation>
  </message>
  <message>
   <source>The best error is stable: {count} restarts in a row did not improve on it.</source>
   <translation>最佳误差已稳定：连续 {count} 次随机重启都没有改善。</translation>
  </message>
  <message>
   <source>The categories that the search may use.</source>
   <translation>搜索时可以使用的类别。</translation>
  </message>
  <message>
   <source>The chance that a child's weight is changed at random.</source>
   <translation>子代的一个权值被随机改变的概率。</translation>
  </message>
  <message>
   <source>The character between two cells.</source>
   <translation>两个单元格之间的字符。</translation>
  </message>
  <message>
   <source>The checks FAIL: something was changed.</source>
   <translation>检验未通过：有内容被改动过。</translation>
  </message>
  <message>
   <source>The class of the points that you draw.</source>
   <translation>所画的点的类别。</translation>
  </message>
  <message>
   <source>The cluster at {address} could not finish a job ({cause}). Check that it is running, and that every machine has this version of lmbp-gui.</source>
   <translation>{address} 处的集群未能完成任务（{cause}）。请确认集群正在运行，且每台机器都装有此版本的 lmbp-gui。</translation>
  </message>
  <message>
   <source>The column that the network learns to predict.</source>
   <translation>网络要学习预测的列。</translation>
  </message>
  <message>
   <source>The columns of “{name}” are added.</source>
   <translation>已添加“{name}”的列。</translation>
  </message>
  <message>
   <source>The columns were not mapped onto a common range.</source>
   <translation>各列未归一化。</translation>
  </message>
  <message>
   <source>The correct choice is one of 1 to {count}.</source>
   <translation>正确选项应是 1 到 {count} 之一。</translation>
  </message>
  <message>
   <source>The course</source>
   <translation>课程目录</translation>
  </message>
  <message>
   <source>The current model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <source>The current model's score. Click for the full results.</source>
   <translation>当前模型的得分。单击查看完整结果。</translation>
  </message>
  <message>
   <source>The curve that each neuron bends its weighted sum through.</source>
   <translation>每个神经元用来变换其加权和的曲线。</translation>
  </message>
  <message>
   <source>The data were the {rows:,} rows of {name}.</source>
   <translation>数据为 {name} 中的 {rows:,} 个样本。</translation>
  </message>
  <message>
   <source>The data were {rows:,} generated rows ({name}).</source>
   <translation>数据为生成的 {rows:,} 个样本（{name}）。</translation>
  </message>
  <message>
   <source>The dates of “{name}” go too far ahead.</source>
   <translation>“{name}”的日期过于遥远。</translation>
  </message>
  <message>
   <source>The decimal mark is a comma: {value:.15g}</source>
   <translation>小数点是逗号：{value:.15g}</translation>
  </message>
  <message>
   <source>The decimal mark is a point: {value:.15g}</source>
   <translation>小数点是句点：{value:.15g}</translation>
  </message>
  <message>
   <source>The direction d mixes the gradient with the last direction, so as not to undo the last search. A line search then looks for the best distance α along it.</source>
   <translation>方向 d 由梯度和上一个方向混合而成，以免抵消上一次搜索的成果。然后用线搜索寻找沿该方向的最佳距离 α。</translation>
  </message>
  <message>
   <source>The directions in which the error bends most and least.</source>
   <translation>误差弯曲最大和最小的方向。</translation>
  </message>
  <message>
   <source>The encoding is taken to be {encoding}, which gives “{text}”. If that looks wrong, change “{option}”.</source>
   <translation>编码按 {encoding} 处理，读出“{text}”。如果不对，请更改“{option}”。</translation>
  </message>
  <message>
   <source>The encoding is taken to be {encoding}.</source>
   <translation>编码按 {encoding} 处理。</translation>
  </message>
  <message>
   <source>The ensemble is complete. More time is unlikely to improve it.</source>
   <translation>集成已完成。再增加时间也不太可能改进。</translation>
  </message>
  <message>
   <source>The ensemble is complete. More time would allow larger networks.</source>
   <translation>集成已完成。增加时间可以尝试更大的网络。</translation>
  </message>
  <message>
   <source>The epoch's step</source>
   <translation>权值更新</translation>
  </message>
  <message>
   <source>The equations are singular, so they give no step.</source>
   <translation>方程组奇异，得不出这一步。</translation>
  </message>
  <message>
   <source>The error and the penalty on the weights are in balance, so training is done.</source>
   <translation>误差与权值惩罚已达到平衡，训练完成。</translation>
  </message>
  <message>
   <source>The error did not fall, so the step is thrown away.</source>
   <translation>误差没有下降，所以放弃这一步。</translation>
  </message>
  <message>
   <source>The error fell, and the step stands.</source>
   <translation>误差下降了，保留这一步。</translation>
  </message>
  <message>
   <source>The error fell, but another test failed.</source>
   <translation>误差下降了，但另一项检验没有通过。</translation>
  </message>
  <message>
   <source>The error has no slope left to follow (gradient {length:.2g}, limit {least:g}).</source>
   <translation>误差已没有可沿之下降的斜率（梯度 {length:.2g}，下限 {least:g}）。</translation>
  </message>
  <message>
   <source>The error includes the penalty of weight decay.</source>
   <translation>误差中含有权值衰减的惩罚项。</translation>
  </message>
  <message>
   <source>The error of runs that start all along the judged rows, by how far they have gone. The model is of use for as long as its line is the lowest.</source>
   <translation>从受评各行的不同位置开始运行，误差随已运行步数的变化。只要模型的线最低，它就有用。</translation>
  </message>
  <message>
   <source>The error that each possible step would give</source>
   <translation>各种可能的走法会得到的误差</translation>
  </message>
  <message>
   <source>The errors and other figures of every epoch.</source>
   <translation>每一轮的误差及其他数据。</translation>
  </message>
  <message>
   <source>The estimators need scikit-learn 1.6 or newer: pip install -U scikit-learn</source>
   <translation>估计器需要 scikit-learn 1.6 或更新版本：pip install -U scikit-learn</translation>
  </message>
  <message>
   <source>The feed-forward network was {networks}, with {weights:,} weights.</source>
   <translation>前馈网络为 {networks}，共 {weights:,} 个权值。</translation>
  </message>
  <message>
   <source>The file has no variable “{name}” that can be columns. It has: {names}.</source>
   <translation>文件中没有可作为列的变量“{name}”。现有变量：{names}。</translation>
  </message>
  <message>
   <source>The file has other columns now, so the rows from elsewhere are gone: {count:,}.</source>
   <translation>文件的列已经不同，因此来自别处的行已被移除：{count:,}。</translation>
  </message>
  <message>
   <source>The file has several variables. Choose those that make the table, inputs first: {names}.</source>
   <translation>文件中有多个变量。请选择组成表格的变量，输入在前：{names}。</translation>
  </message>
  <message>
   <source>The file holds NUL characters: it is damaged, or not a table.</source>
   <translation>文件含有 NUL 字符：它已损坏，或者不是表格。</translation>
  </message>
  <message>
   <source>The file holds no network object. Open it as a table.</source>
   <translation>文件中没有 network 对象。请作为表格打开。</translation>
  </message>
  <message>
   <source>The file holds the table “{name}”: {rows:,} rows of {columns:,} columns. Whoever gets the lesson can read it, and the answers too.</source>
   <translation>文件包含表格“{name}”：{rows:,} 行，{columns:,} 列。拿到课程的人都能读到这张表和答案。</translation>
  </message>
  <message>
   <source>The file holds {size:.1f} GB of data; the limit is {most:g} GB.</source>
   <translation>文件含有 {size:.1f} GB 数据，上限为 {most:g} GB。</translation>
  </message>
  <message>
   <source>The file is in Octave's own format. Save it with “save -v7”.</source>
   <translation>该文件是 Octave 自己的格式。请用“save -v7”保存。</translation>
  </message>
  <message>
   <source>The file is not {encoding} text throughout. Name its encoding, or save it as UTF-8.</source>
   <translation>文件并非全部是 {encoding} 文本。请指定其编码，或另存为 UTF-8。</translation>
  </message>
  <message>
   <source>The file keeps its own name, and the model takes either.</source>
   <translation>文件中的列名不变，模型两个名称都接受。</translation>
  </message>
  <message>
   <source>The file unpacks to {times:,} times its size, which no real workbook does.</source>
   <translation>文件解压后是原大小的 {times:,} 倍，正常的工作簿不会如此。</translation>
  </message>
  <message>
   <source>The file unpacks to {times:,} times its size. Save only the variables you need.</source>
   <translation>文件解压后是原大小的 {times:,} 倍。请只保存需要的变量。</translation>
  </message>
  <message>
   <source>The file's column for “{name}”.</source>
   <translation>文件中对应“{name}”的列。</translation>
  </message>
  <message>
   <source>The finishing line, as a training error. Left empty, it is the experiment's goal, or else a short trial run finds a good fit. 0 means no finishing line.</source>
   <translation>终点线，以训练误差表示。留空则采用实验的误差目标；若没有，则通过简短的试训练找出一个较好的拟合水平。0 表示不设终点线。</translation>
  </message>
  <message>
   <source>The fit is close, but a linear model (no hidden layer) would do as well.</source>
   <translation>拟合得很接近，但线性模型（无隐层）也能做到。</translation>
  </message>
  <message>
   <source>The forecast blows up, so it cannot be trusted.</source>
   <translation>预报发散，不可信。</translation>
  </message>
  <message>
   <source>The forecast depends on the values to come of {names}. Give them with “{option}”.</source>
   <translation>预报取决于{names}的未来值。请用“{option}”给出。</translation>
  </message>
  <message>
   <source>The forecast needs the inputs of {needed:,} steps, but {count:,} are given.</source>
   <translation>预报需要 {needed:,} 步的输入，但只给出了 {count:,} 步。</translation>
  </message>
  <message>
   <source>The formula of “{name}” has no value on {lines}: left out.</source>
   <translation>“{name}”的公式在{lines}没有值：已略去。</translation>
  </message>
  <message>
   <source>The gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <source>The header does not fit the model. {cause}</source>
   <translation>表头与模型不符。{cause}</translation>
  </message>
  <message>
   <source>The header goes on past the rows. Left out: {names}.</source>
   <translation>表头比数据行长。已略去：{names}。</translation>
  </message>
  <message>
   <source>The header on line {header} has {names} cells, but line {line} has {count}.</source>
   <translation>第 {header} 行的表头有 {names} 个单元格，而第 {line} 行有 {count} 个。</translation>
  </message>
  <message>
   <source>The input that steps. The others keep typical values.</source>
   <translation>发生阶跃的输入。其他输入保持典型值。</translation>
  </message>
  <message>
   <source>The inputs and targets shown are the scaled ones that training sees.</source>
   <translation>所示的输入和目标是训练时实际使用的缩放后的值。</translation>
  </message>
  <message>
   <source>The inputs have only {count} settings, so rows are drawn at random, and the score holds for those settings alone.</source>
   <translation>输入只有 {count} 种取值组合，所以随机抽取样本，得分仅适用于这些组合。</translation>
  </message>
  <message>
   <source>The inputs may not tell enough about the target. Look for others.</source>
   <translation>这些输入可能不足以说明目标。请寻找其他输入。</translation>
  </message>
  <message>
   <source>The inputs need at least one delay. Their present value is 0.</source>
   <translation>输入至少需要一个延迟。当前值对应 0。</translation>
  </message>
  <message>
   <source>The inputs now show the best that was found.</source>
   <translation>各输入现在显示的是找到的最佳值。</translation>
  </message>
  <message>
   <source>The inputs p are, in order: {names}.</source>
   <translation>输入 p 依次为：{names}。</translation>
  </message>
  <message>
   <source>The inputs, scaled</source>
   <translation>归一化后的输入</translation>
  </message>
  <message>
   <source>The largest errors, by their line in the file. Check them for typing mistakes.</source>
   <translation>误差最大的样本及其在文件中的行号。请检查是否有录入错误。</translation>
  </message>
  <message>
   <source>The last layer's sensitivities are weighted or cut as their errors are.</source>
   <translation>最后一层的敏感度与对应的误差一样，经过了加权或截断。</translation>
  </message>
  <message>
   <source>The last model stays on the Models tab.</source>
   <translation>上一个模型仍保存在“模型”页。</translation>
  </message>
  <message>
   <source>The last rows are the test, as asked.</source>
   <translation>按要求用最后的样本作测试集。</translation>
  </message>
  <message>
   <source>The latest rows are left out as wild. If they are real, the process has changed.</source>
   <translation>最新的样本作为异常值被排除。如果它们是真实的，说明过程已经改变。</translation>
  </message>
  <message>
   <source>The lesson cannot be saved. {why}</source>
   <translation>无法保存课程。{why}</translation>
  </message>
  <message>
   <source>The lesson is closed, and a project saved now will not hold your answers.</source>
   <translation>本课已关闭，现在保存的项目不会包含你的回答。</translation>
  </message>
  <message>
   <source>The lesson “{name}” cannot be opened. {why}</source>
   <translation>无法打开课程“{name}”。{why}</translation>
  </message>
  <message>
   <source>The limits break a relation that training had between {names}.</source>
   <translation>这些限制破坏了训练数据中{names}之间的关系。</translation>
  </message>
  <message>
   <source>The limits on “{name}” leave nothing of its training range, {low:g} to {high:g}.</source>
   <translation>对“{name}”的限制与其训练范围（{low:g} 至 {high:g}）没有交集。</translation>
  </message>
  <message>
   <source>The line is the network's output. The dots are the table's rows.</source>
   <translation>曲线是网络的输出，圆点是表格中的样本。</translation>
  </message>
  <message>
   <source>The line that holds the column names, or 0 for none.</source>
   <translation>列名所在的行；没有则为 0。</translation>
  </message>
  <message>
   <source>The linear model is fitted to a sample of {rows:,} training rows.</source>
   <translation>线性模型是用抽取的 {rows:,} 个训练样本拟合的。</translation>
  </message>
  <message>
   <source>The lowest F1 comes first.</source>
   <translation>F1 最低的排在最前。</translation>
  </message>
  <message>
   <source>The matrices of this phase</source>
   <translation>本阶段的矩阵</translation>
  </message>
  <message>
   <source>The mean of the networks</source>
   <translation>各网络的平均值</translation>
  </message>
  <message>
   <source>The mean of the networks, without the {count} highest and lowest</source>
   <translation>各网络的平均值，去掉最高和最低的各 {count} 个</translation>
  </message>
  <message>
   <source>The mean squared error of the scaled targets after each epoch. Lower is better.</source>
   <translation>每轮之后，按缩放后的目标计算的均方误差。越低越好。</translation>
  </message>
  <message>
   <source>The model as an equation</source>
   <translation>模型的公式</translation>
  </message>
  <message>
   <source>The model came from a file, which does not say how it was trained.</source>
   <translation>此模型来自文件，文件未记录其训练方法。</translation>
  </message>
  <message>
   <source>The model does not come to rest at these values, so it has no gain to read.</source>
   <translation>模型在这些取值下不会稳定下来，因此无法读出增益。</translation>
  </message>
  <message>
   <source>The model follows a trend or the calendar, so it needs “{name}”.</source>
   <translation>该模型使用了趋势或日历，因此需要“{name}”。</translation>
  </message>
  <message>
   <source>The model from a file has no rows to be checked on.</source>
   <translation>来自文件的模型没有可供检验的样本。</translation>
  </message>
  <message>
   <source>The model has not learnt from the latest rows, which were its test.</source>
   <translation>最新的样本用作了测试集，模型没有学习它们。</translation>
  </message>
  <message>
   <source>The model has the weights of epoch {epoch:,}.</source>
   <translation>模型采用第 {epoch:,} 轮的权值。</translation>
  </message>
  <message>
   <source>The model holds a recipe that makes it again on a computer of any speed.</source>
   <translation>模型中保存了配方，可在任何速度的计算机上重现该模型。</translation>
  </message>
  <message>
   <source>The model is one network: {kind}.</source>
   <translation>模型是单个网络：{kind}。</translation>
  </message>
  <message>
   <source>The model is the average of {count} networks: {kinds}.</source>
   <translation>模型是 {count} 个网络的平均：{kinds}。</translation>
  </message>
  <message>
   <source>The model needs these columns, which are absent: {names}. The columns given are: {given}.</source>
   <translation>缺少模型需要的以下各列：{names}。现有的列为：{given}。</translation>
  </message>
  <message>
   <source>The model predicts the class, {targets}, from {inputs}.</source>
   <translation>模型由 {inputs} 预测类别 {targets}。</translation>
  </message>
  <message>
   <source>The model predicts {targets} from {inputs}.</source>
   <translation>模型由 {inputs} 预测 {targets}。</translation>
  </message>
  <message>
   <source>The model predicts {targets} over time, fed back at delays {delays}.</source>
   <translation>模型预测 {targets} 随时间的变化，反馈延迟为 {delays}。</translation>
  </message>
  <message>
   <source>The model was trained on some of these rows.</source>
   <translation>模型曾用其中一些行训练。</translation>
  </message>
  <message>
   <source>The model without your rows, for this app, the lmbp command and the library.</source>
   <translation>不含数据的模型，可用于本程序、lmbp 命令和程序库。</translation>
  </message>
  <message>
   <source>The momentum rises or falls by this much.</source>
   <translation>动量每次增大或减小的量。</translation>
  </message>
  <message>
   <source>The momentum starts here, and never rises above it.</source>
   <translation>动量从此值开始，且不会超过此值。</translation>
  </message>
  <message>
   <source>The most epochs that a path may take.</source>
   <translation>一条路径最多可用的轮数。</translation>
  </message>
  <message>
   <source>The name “{name}” is taken. Choose another.</source>
   <translation>名称“{name}”已被占用，请另选一个。</translation>
  </message>
  <message>
   <source>The name “{name}” may hold only a to z, digits, - and _.</source>
   <translation>名称“{name}”只能包含 a 到 z、数字、- 和 _。</translation>
  </message>
  <message>
   <source>The names are put together from {lines}.</source>
   <translation>列名由{lines}合并而成。</translation>
  </message>
  <message>
   <source>The network has delays, so the last rows are the test.</source>
   <translation>网络带有延迟，因此用最后的行做测试。</translation>
  </message>
  <message>
   <source>The network has {inputs} inputs and {outputs} outputs. Give it a table with a column for each, in that order. This one has {names}.</source>
   <translation>网络有 {inputs} 个输入和 {outputs} 个输出。请提供按此顺序各占一列的表格。当前表格有 {names}。</translation>
  </message>
  <message>
   <source>The network trained on all the rows is now the current model.</source>
   <translation>用全部样本训练的网络已设为当前模型。</translation>
  </message>
  <message>
   <source>The network “{name}” is damaged.</source>
   <translation>网络“{name}”已损坏。</translation>
  </message>
  <message>
   <source>The network, with delays, was {networks}, with {weights:,} weights.</source>
   <translation>带延迟的网络为 {networks}，共 {weights:,} 个权值。</translation>
  </message>
  <message>
   <source>The networks receive (signal - centre) × gain. A gap takes the fill.</source>
   <translation>网络接收的是（信号 - 中心）× 增益。空缺处使用填补值。</translation>
  </message>
  <message>
   <source>The networks were {networks}, with {weights:,} weights in all.</source>
   <translation>各网络为 {networks}，共 {weights:,} 个权值。</translation>
  </message>
  <message>
   <source>The neurons in each hidden layer, such as 10 or 12, 6.</source>
   <translation>各隐层的神经元数，如 10 或 12, 6。</translation>
  </message>
  <message>
   <source>The new rows lack {names}. Their columns are {given}.</source>
   <translation>新的行缺少 {names}。它们的列是 {given}。</translation>
  </message>
  <message>
   <source>The newer version of this table</source>
   <translation>此表格的新版本</translation>
  </message>
  <message>
   <source>The newest rows come first, so they are read from the end.</source>
   <translation>最新的行排在最前，因此从末尾开始读取。</translation>
  </message>
  <message>
   <source>The next phase (→)</source>
   <translation>下一阶段（→）</translation>
  </message>
  <message>
   <source>The next row (↓)</source>
   <translation>下一个样本（↓）</translation>
  </message>
  <message>
   <source>The noise's standard deviation. Scaled inputs run from −1 to 1.</source>
   <translation>噪声的标准差。缩放后的输入在 −1 到 1 之间。</translation>
  </message>
  <message>
   <source>The notes beside the rows (“{text}”) are left out.</source>
   <translation>已略去数据行旁的备注（“{text}”）。</translation>
  </message>
  <message>
   <source>The number of jobs must be at least 1, not {jobs}.</source>
   <translation>并行任务数至少为 1，不能是 {jobs}。</translation>
  </message>
  <message>
   <source>The only target</source>
   <translation>唯一的目标</translation>
  </message>
  <message>
   <source>The other inputs are as set. Faded where it leaves the training data.</source>
   <translation>其他输入保持当前设定。超出训练数据之处颜色较淡。</translation>
  </message>
  <message>
   <source>The other weights are frozen as they are now.</source>
   <translation>其他权值冻结在当前值。</translation>
  </message>
  <message>
   <source>The part of each hidden layer that is trained first.</source>
   <translation>每个隐层中先训练的部分所占的比例。</translation>
  </message>
  <message>
   <source>The phase before (←)</source>
   <translation>上一阶段（←）</translation>
  </message>
  <message>
   <source>The phases of the epoch</source>
   <translation>这一轮的各个阶段</translation>
  </message>
  <message>
   <source>The population made no progress in {count} generations.</source>
   <translation>种群在 {count} 代中没有进展。</translation>
  </message>
  <message>
   <source>The prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>The prediction is beyond what training saw for {targets}, so confirm it by a real trial.</source>
   <translation>{targets} 的预测值超出了训练数据的范围，请通过实际试验确认。</translation>
  </message>
  <message>
   <source>The prediction is far beyond what training saw for {targets}, and may well be the model's error. Do not rely on it without a real trial.</source>
   <translation>{targets} 的预测值远超训练时见过的范围，很可能是模型的误差。未经实际试验请勿采信。</translation>
  </message>
  <message>
   <source>The prior must give classes shares above 0, such as “{name}:2”, not “{given}”. The classes are: {names}.</source>
   <translation>先验必须给各类别大于 0 的比重，如“{name}:2”，而不是“{given}”。类别有：{names}。</translation>
  </message>
  <message>
   <source>The project “{path}” has no model yet. Train it first.</source>
   <translation>项目“{path}”还没有模型。请先训练。</translation>
  </message>
  <message>
   <source>The race was stopped.</source>
   <translation>竞赛已停止。</translation>
  </message>
  <message>
   <source>The racers below get the same rows and the same starting weights. They take turns, and each clock counts only that racer's own computing.</source>
   <translation>下列选手使用相同的样本和相同的初始权值。它们轮流运行，各自只计自己的计算时间。</translation>
  </message>
  <message>
   <source>The range of “{name}” must run from low to high.</source>
   <translation>“{name}”的范围必须由低到高。</translation>
  </message>
  <message>
   <source>The rate is multiplied by this when a step is undone.</source>
   <translation>撤销一步时，学习率乘以此数。</translation>
  </message>
  <message>
   <source>The rate is multiplied by this when the error falls.</source>
   <translation>误差下降时，学习率乘以此数。</translation>
  </message>
  <message>
   <source>The rate is multiplied by this when the gradients agree.</source>
   <translation>梯度方向一致时，学习率乘以此数。</translation>
  </message>
  <message>
   <source>The rate is multiplied by this when they oppose.</source>
   <translation>梯度方向相反时，学习率乘以此数。</translation>
  </message>
  <message>
   <source>The rate α and the momentum c rise while successive gradients point the same way, and fall when they oppose. The error itself is not consulted.</source>
   <translation>相邻两次梯度方向一致时，学习率 α 和动量 c 增大；方向相反时则减小。不考虑误差本身。</translation>
  </message>
  <message>
   <source>The rate α grows while the error falls. If the error rises by more than is allowed, the step is undone, α shrinks and the momentum c is dropped.</source>
   <translation>误差下降时学习率 α 增大。如果误差的增幅超过允许值，就撤销这一步，减小 α，并去掉动量 c。</translation>
  </message>
  <message>
   <source>The ratio α/β to begin with. If empty, 0.001, or 0.3 with softmax outputs.</source>
   <translation>开始时的比值 α/β。留空则为 0.001；输出为 softmax 时为 0.3。</translation>
  </message>
  <message>
   <source>The record to show. The file holds them all.</source>
   <translation>要显示的记录。保存的文件包含全部记录。</translation>
  </message>
  <message>
   <source>The result is saved as “{other}” instead.</source>
   <translation>结果已改存为“{other}”。</translation>
  </message>
  <message>
   <source>The row before (↑)</source>
   <translation>上一个样本（↑）</translation>
  </message>
  <message>
   <source>The rows are in order of “{name}”, so the latest are the test.</source>
   <translation>样本按“{name}”排序，所以用最新的作测试集。</translation>
  </message>
  <message>
   <source>The rows are in time order, which flatters a model that has learnt from their neighbours: {names}.</source>
   <translation>样本按时间排列，学习过相邻样本的模型得分会偏高：{names}。</translation>
  </message>
  <message>
   <source>The rows are not in order of time, so they are sorted.</source>
   <translation>各行未按时间排列，已排序。</translation>
  </message>
  <message>
   <source>The rows change with “{name}”, so the latest are the test.</source>
   <translation>样本随“{name}”变化，所以用最新的作测试集。</translation>
  </message>
  <message>
   <source>The rows come in {count:,} clumps with nearly equal inputs, as repeats do, so each clump stays in one part.</source>
   <translation>样本聚成 {count:,} 簇，簇内输入几乎相同，如同重复试验，所以每簇分在同一部分。</translation>
  </message>
  <message>
   <source>The rows have been changed, so the figures may differ from the lesson's.</source>
   <translation>数据已被修改，结果可能与课文中的数字不同。</translation>
  </message>
  <message>
   <source>The rows show no order in time and no groups, so they are drawn at random.</source>
   <translation>样本没有时间顺序，也没有分组，所以随机抽取。</translation>
  </message>
  <message>
   <source>The rows that the plots and the worst rows show.</source>
   <translation>图和“最差的样本”所显示的样本。</translation>
  </message>
  <message>
   <source>The rows to come, in order: {rows}</source>
   <translation>接下来的样本依次为：{rows}</translation>
  </message>
  <message>
   <source>The rows were put in order by {names}.</source>
   <translation>样本按 {names} 排序。</translation>
  </message>
  <message>
   <source>The rows were split {way} (shares {shares}, split seed {seed}): {counts}.</source>
   <translation>样本{way}划分（比例 {shares}，划分种子 {seed}）：{counts}。</translation>
  </message>
  <message>
   <source>The run has reached its goal. To take this step, lower the goal.</source>
   <translation>训练已达到误差目标。若要走这一步，请降低误差目标。</translation>
  </message>
  <message>
   <source>The same columns as before, so the settings are kept.</source>
   <translation>列与之前相同，因此保留了设置。</translation>
  </message>
  <message>
   <source>The same equations, to put in a paper.</source>
   <translation>同样的公式，可直接放入论文。</translation>
  </message>
  <message>
   <source>The same number of epochs for all. This favours racers whose epochs cost more.</source>
   <translation>所有选手的轮数相同。这对每轮计算量大的选手有利。</translation>
  </message>
  <message>
   <source>The saved training run is damaged or belongs to another network ({part}).</source>
   <translation>保存的训练过程已损坏，或属于另一个网络（{part}）。</translation>
  </message>
  <message>
   <source>The scale of “{name}” takes only {numbers}. Left out: {lines}.</source>
   <translation>“{name}”的尺度只接受{numbers}。已略去：{lines}。</translation>
  </message>
  <message>
   <source>The scheduler at {address} has no workers. Start some with “dask worker {address}”.</source>
   <translation>{address} 处的调度器没有工作进程。请用“dask worker {address}”启动。</translation>
  </message>
  <message>
   <source>The scores on the test rows of the model's own table.</source>
   <translation>模型在自身表格的测试集上的得分。</translation>
  </message>
  <message>
   <source>The scores on the {rows:,} {part} rows were {scores}.</source>
   <translation>在 {rows:,} 个{part}样本上的得分为 {scores}。</translation>
  </message>
  <message>
   <source>The search descends to F₁, shakes the weights, and descends again to F₂. It may move on from the worse point, less often as the temperature T falls. The run keeps the best.</source>
   <translation>搜索先下降到 F₁，扰动权值，再下降到 F₂。它也可能从较差的点继续，温度 T 越低，这种情况越少。训练保留最好的结果。</translation>
  </message>
  <message>
   <source>The search for delays has ended.</source>
   <translation>延迟搜索已结束。</translation>
  </message>
  <message>
   <source>The separator must be one character, or “tab” or “space”.</source>
   <translation>分隔符必须是单个字符，或者“tab”或“space”。</translation>
  </message>
  <message>
   <source>The setting to vary.</source>
   <translation>要改变的设置。</translation>
  </message>
  <message>
   <source>The share c of the last step that is kept. The gradient gets the share 1 − c; Tao and Fang leave that factor out, so their rate is this one times 1 − c.</source>
   <translation>上一步被保留的比例 c。梯度所占比例为 1 − c；Tao 和 Fang 省略了这个因子，所以他们的学习率等于这里的学习率乘以 1 − c。</translation>
  </message>
  <message>
   <source>The share of a step's length that may go on shrinking the weights where the rows leave them free. It keeps neurons from saturating. Not used with softmax or delays.</source>
   <translation>一步的长度中，最多可用于在样本未约束的方向上收缩权值的比例。可防止神经元饱和。softmax 输出或带延迟的网络不使用。</translation>
  </message>
  <message>
   <source>The share of the last step that is kept.</source>
   <translation>上一步被保留的比例。</translation>
  </message>
  <message>
   <source>The share of the output's range left free at each end.</source>
   <translation>输出范围两端各留出的比例。</translation>
  </message>
  <message>
   <source>The shares of training, validation and test rows.</source>
   <translation>训练集、验证集和测试集的比例。</translation>
  </message>
  <message>
   <source>The sheet “{name}” is read. The others are: {others}.</source>
   <translation>已读取工作表“{name}”。其他工作表：{others}。</translation>
  </message>
  <message>
   <source>The sidebar's settings</source>
   <translation>侧栏中的设置</translation>
  </message>
  <message>
   <source>The simulation blows up at line {line}.</source>
   <translation>仿真在第 {line} 行发散。</translation>
  </message>
  <message>
   <source>The size of each step. Too large, and the error explodes.</source>
   <translation>每一步的大小。过大会使误差急剧增大。</translation>
  </message>
  <message>
   <source>The size of the first step.</source>
   <translation>第一步的大小。</translation>
  </message>
  <message>
   <source>The small ε rounds off the corner of each |w|.</source>
   <translation>很小的 ε 用来磨圆每个 |w| 的尖角。</translation>
  </message>
  <message>
   <source>The software was LMBP Studio {version}.</source>
   <translation>所用软件为 LMBP Studio {version}。</translation>
  </message>
  <message>
   <source>The split has no validation rows, so a fifth of the training rows serve.</source>
   <translation>划分中没有验证集，因此用五分之一的训练样本代替。</translation>
  </message>
  <message>
   <source>The split must add up to 100, not {total:g}.</source>
   <translation>划分比例之和必须为 100，而不是 {total:g}。</translation>
  </message>
  <message>
   <source>The split needs three shares: training, validation and test.</source>
   <translation>划分需要三个比例：训练、验证和测试。</translation>
  </message>
  <message>
   <source>The standard deviation of such a change.</source>
   <translation>这种改变量的标准差。</translation>
  </message>
  <message>
   <source>The standard deviation of the change to each weight.</source>
   <translation>每个权值改变量的标准差。</translation>
  </message>
  <message>
   <source>The standard deviation of the first change to each weight. It shrinks with the cooling.</source>
   <translation>每个权值首次改变量的标准差，随降温而减小。</translation>
  </message>
  <message>
   <source>The standard deviation of the noise. For the engine, a multiple of each sensor's own.</source>
   <translation>噪声的标准差。对发动机示例，则是各传感器自身噪声的倍数。</translation>
  </message>
  <message>
   <source>The starting weights are typed in, so none are drawn.</source>
   <translation>初始权值是手动输入的，不再随机抽取。</translation>
  </message>
  <message>
   <source>The step is taken.</source>
   <translation>这一步被接受。</translation>
  </message>
  <message>
   <source>The step stands, though the error did not fall.</source>
   <translation>虽然误差没有下降，仍保留这一步。</translation>
  </message>
  <message>
   <source>The steps after which a pattern repeats, such as 12 for months. It adds inputs that tell the place in the season.</source>
   <translation>模式重复一次所需的步数，例如月度数据为 12。它会添加表示周期内位置的输入。</translation>
  </message>
  <message>
   <source>The steps of “{name}” are uneven, as at {lines}, but each row counts as one step.</source>
   <translation>“{name}”的间隔不均匀（如{lines}），但每行仍按一步计。</translation>
  </message>
  <message>
   <source>The stop rules were: {rules}.</source>
   <translation>停止条件为：{rules}。</translation>
  </message>
  <message>
   <source>The tab “{tab}” has no page “{page}”.</source>
   <translation>“{tab}”页中没有“{page}”这个子页。</translation>
  </message>
  <message>
   <source>The table has more than {most:,} columns, the limit.</source>
   <translation>表格超过了 {most:,} 列的上限。</translation>
  </message>
  <message>
   <source>The table has more than {most:,} rows, the limit.</source>
   <translation>表格超过了 {most:,} 行的上限。</translation>
  </message>
  <message>
   <source>The table has no row on line {lines}.</source>
   <translation>表格的第 {lines} 行没有样本。</translation>
  </message>
  <message>
   <source>The table has no rows below its header.</source>
   <translation>表头下面没有数据行。</translation>
  </message>
  <message>
   <source>The table has too few rows to hold some back for validation.</source>
   <translation>表格的行数太少，无法留出验证集。</translation>
  </message>
  <message>
   <source>The table is made of {names}.</source>
   <translation>表格由 {names} 组成。</translation>
  </message>
  <message>
   <source>The table is shaped as it was for this model. Undo takes that back.</source>
   <translation>表格已恢复为训练此模型时的样子。可用“撤销”还原。</translation>
  </message>
  <message>
   <source>The table is transposed: each column from line {line} on is taken as one sample.</source>
   <translation>表格已转置：从第 {line} 行起，每一列视为一个样本。</translation>
  </message>
  <message>
   <source>The table needs columns of one length, with at least one row.</source>
   <translation>表格的各列必须等长，且至少有一行。</translation>
  </message>
  <message>
   <source>The table needs the names of its columns, and then its rows.</source>
   <translation>表格应先给出各列的名称，再给出各行数据。</translation>
  </message>
  <message>
   <source>The table no longer has {names}.</source>
   <translation>表格中已没有 {names}。</translation>
  </message>
  <message>
   <source>The table starts on line {line}. The text above it (“{text}”) is left out.</source>
   <translation>表格从第 {line} 行开始，已略去其上方的文字（“{text}”）。</translation>
  </message>
  <message>
   <source>The table's file must end in .csv or .md, unlike {path}.</source>
   <translation>表格文件必须以 .csv 或 .md 结尾，{path} 不符合。</translation>
  </message>
  <message>
   <source>The target that this tab shows.</source>
   <translation>本页显示的目标。</translation>
  </message>
  <message>
   <source>The target to show.</source>
   <translation>要显示的目标。</translation>
  </message>
  <message>
   <source>The target {names} never changes: there is nothing to learn.</source>
   <translation>目标 {names} 始终不变，没有可学的内容。</translation>
  </message>
  <message>
   <source>The target “{name}” is skewed: most values crowd at one end. On another scale those are fitted more closely, and the others less so.</source>
   <translation>目标“{name}”分布偏斜：多数值挤在一端。换用另一种尺度，这些值会拟合得更准，其余的则稍差。</translation>
  </message>
  <message>
   <source>The targets are not scaled, so they cannot be moved.</source>
   <translation>目标未经缩放，因此不能移动。</translation>
  </message>
  <message>
   <source>The temperature is multiplied by this each epoch.</source>
   <translation>每轮温度乘以此数。</translation>
  </message>
  <message>
   <source>The test counts each of {count:,} groups of rows once.</source>
   <translation>检验时 {count:,} 组样本各计一次。</translation>
  </message>
  <message>
   <source>The test counts each of {count} stretches of time once.</source>
   <translation>检验时 {count} 个时间段各计一次。</translation>
  </message>
  <message>
   <source>The test is on F plus a penalty λ·xᵀx on large weights. λ moves towards this value, where γ counts the weights that the rows really determine.</source>
   <translation>检验的是 F 加上对大权值的惩罚 λ·xᵀx。λ 向此值靠拢，其中 γ 是样本真正能确定的权值个数。</translation>
  </message>
  <message>
   <source>The test is paired, and allows for the number of models. It speaks of these models: another seed may give another winner.</source>
   <translation>采用配对检验，并已按模型个数校正。结论只针对这些模型：换一个随机种子，胜者可能不同。</translation>
  </message>
  <message>
   <source>The test rows are those of {name}.</source>
   <translation>测试集是 {name} 中的样本。</translation>
  </message>
  <message>
   <source>The thin curve holds the end of every step from the start, one for each μ.</source>
   <translation>细曲线是从起点出发的各步的终点，每个 μ 对应一点。</translation>
  </message>
  <message>
   <source>The time is one column, a date and a time of day, or a year and its parts.</source>
   <translation>时间应为一列，或日期加时刻两列，或年份及其月、日等各列。</translation>
  </message>
  <message>
   <source>The time is {names}.</source>
   <translation>时间列为{names}。</translation>
  </message>
  <message>
   <source>The training aids were: {aids}.</source>
   <translation>训练辅助手段为：{aids}。</translation>
  </message>
  <message>
   <source>The usual choice in deep learning. Give it many rows, a few at a time, with the presentation aid.</source>
   <translation>深度学习的常用选择。适合大量样本，可用“样本输入方式”辅助手段每次输入少量样本。</translation>
  </message>
  <message>
   <source>The validation error did not improve for {patience} epochs, so more training would likely fit noise.</source>
   <translation>验证误差连续 {patience} 轮没有改善，继续训练很可能只是拟合噪声。</translation>
  </message>
  <message>
   <source>The values to come must begin one step after the table's end.</source>
   <translation>未来值必须从表格结束后的下一步开始。</translation>
  </message>
  <message>
   <source>The weight across</source>
   <translation>横轴的权值</translation>
  </message>
  <message>
   <source>The weight upwards</source>
   <translation>纵轴的权值</translation>
  </message>
  <message>
   <source>The weights</source>
   <translation>权值</translation>
  </message>
  <message>
   <source>The weights are updated</source>
   <translation>更新权值</translation>
  </message>
  <message>
   <source>The weights move, and the next epoch starts from there.</source>
   <translation>权值移动，下一轮从新的位置开始。</translation>
  </message>
  <message>
   <source>The weights stay as they are</source>
   <translation>权值保持不变</translation>
  </message>
  <message>
   <source>The whole model as equations, in text or LaTeX.</source>
   <translation>整个模型的公式，纯文本或 LaTeX 格式。</translation>
  </message>
  <message>
   <source>The whole model as equations, one to a line.</source>
   <translation>整个模型的公式，每行一个。</translation>
  </message>
  <message>
   <source>The workbook has a password. Save a copy without one.</source>
   <translation>工作簿设有密码。请另存一份没有密码的副本。</translation>
  </message>
  <message>
   <source>The workbook's sheet, or one of a file's tables, by name or position.</source>
   <translation>工作簿的工作表或文件中的某个表格，按名称或位置指定。</translation>
  </message>
  <message>
   <source>The {loss} was minimised by {algorithm}.</source>
   <translation>采用 {algorithm} 使{loss}最小。</translation>
  </message>
  <message>
   <source>The {name} hold a missing or infinite value.</source>
   <translation>{name} 中有缺失值或无穷大。</translation>
  </message>
  <message>
   <source>The {name} need one row per sample and {width} columns, but have shape {shape}.</source>
   <translation>{name} 应为每个样本一行、共 {width} 列，但其形状为 {shape}。</translation>
  </message>
  <message>
   <source>There are far more columns than rows. If each column is a sample, use “{option}”.</source>
   <translation>列数远多于行数。如果每列是一个样本，请使用“{option}”。</translation>
  </message>
  <message>
   <source>There are more such cells or lines, which the saved project lists.</source>
   <translation>还有更多这样的单元格或行，列在已保存的项目中。</translation>
  </message>
  <message>
   <source>There are no classes to balance: the target is a number.</source>
   <translation>目标是数值，没有需要平衡的类别。</translation>
  </message>
  <message>
   <source>There are no rows to stay near.</source>
   <translation>没有可以贴近的样本。</translation>
  </message>
  <message>
   <source>There are no rows.</source>
   <translation>没有任何行。</translation>
  </message>
  <message>
   <source>There are no test rows. Validation rows help to pick a model, so they flatter it.</source>
   <translation>没有测试集。验证集参与了模型的挑选，所以得分会偏高。</translation>
  </message>
  <message>
   <source>There are several tables. “{name}” (lines {first} to {last}) is read. The others are: {others}.</source>
   <translation>文件中有多个表格。已读取“{name}”（第 {first} 至 {last} 行）。其他表格：{others}。</translation>
  </message>
  <message>
   <source>There are {inputs} rows of inputs but {targets} rows of targets.</source>
   <translation>输入有 {inputs} 行，而目标有 {targets} 行。</translation>
  </message>
  <message>
   <source>There are {rows:,} lines of {columns:,} cells. Is a sample a row or a column?</source>
   <translation>共 {rows:,} 行，每行 {columns:,} 个单元格。一个样本是一行还是一列？</translation>
  </message>
  <message>
   <source>There is already a column called “{name}”.</source>
   <translation>已有名为“{name}”的列。</translation>
  </message>
  <message>
   <source>There is no aid “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的辅助手段。可选：{known}。</translation>
  </message>
  <message>
   <source>There is no algorithm “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的算法。可选：{known}。</translation>
  </message>
  <message>
   <source>There is no column “{key}”. The columns are: {names}.</source>
   <translation>没有“{key}”这一列。现有的列为：{names}。</translation>
  </message>
  <message>
   <source>There is no column “{name}”.</source>
   <translation>没有名为“{name}”的列。</translation>
  </message>
  <message>
   <source>There is no encoding called “{name}”.</source>
   <translation>没有名为“{name}”的编码。</translation>
  </message>
  <message>
   <source>There is no example “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的示例。可选：{known}。</translation>
  </message>
  <message>
   <source>There is no file “{path}”.</source>
   <translation>文件“{path}”不存在。</translation>
  </message>
  <message>
   <source>There is no format “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的格式。可选：{known}。</translation>
  </message>
  <message>
   <source>There is no function “{name}”. The functions are: {known}.</source>
   <translation>没有函数“{name}”。可用的函数有：{known}。</translation>
  </message>
  <message>
   <source>There is no header, and {width} columns can be matched to the model in two ways. Add a header, or keep only its {count} inputs: {names}.</source>
   <translation>没有表头，而这 {width} 列与模型有两种对应方式。请添加表头，或只保留模型的 {count} 个输入：{names}。</translation>
  </message>
  <message>
   <source>There is no header, and {width} columns do not match the model. Add a header, or give its {count} inputs in this order: {names}.</source>
   <translation>没有表头，而这 {width} 列与模型不符。请添加表头，或按以下顺序给出模型的 {count} 个输入：{names}。</translation>
  </message>
  <message>
   <source>There is no header, and {width} columns do not match the model. Add a header, or give these in order: {names}.</source>
   <translation>没有表头，且 {width} 列与模型不符。请添加表头，或按顺序给出：{names}。</translation>
  </message>
  <message>
   <source>There is no header, so the columns are named by their position.</source>
   <translation>没有表头，各列按位置命名。</translation>
  </message>
  <message>
   <source>There is no key “{place}”.</source>
   <translation>没有“{place}”这个键。</translation>
  </message>
  <message>
   <source>There is no lesson or file “{name}”. The lessons are: {known}.</source>
   <translation>没有名为“{name}”的课程或文件。课程有：{known}。</translation>
  </message>
  <message>
   <source>There is no option “{name}”. The options are: {known}.</source>
   <translation>没有名为“{name}”的选项。选项有：{known}。</translation>
  </message>
  <message>
   <source>There is no project (.lmbp) in “{folder}”.</source>
   <translation>“{folder}”中没有项目（.lmbp）。</translation>
  </message>
  <message>
   <source>There is no setting called “{name}”. The settings are: {known}.</source>
   <translation>没有名为“{name}”的设置。设置有：{known}。</translation>
  </message>
  <message>
   <source>There is no sheet “{key}”. The sheets are: {names}.</source>
   <translation>没有工作表“{key}”。工作表有：{names}。</translation>
  </message>
  <message>
   <source>There is no table here: every cell is empty.</source>
   <translation>这里没有表格：所有单元格都是空的。</translation>
  </message>
  <message>
   <source>There is no table “{key}”. The tables are: {names}.</source>
   <translation>没有表格“{key}”。现有表格：{names}。</translation>
  </message>
  <message>
   <source>There is no transfer function “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的传递函数。可选：{known}。</translation>
  </message>
  <message>
   <source>There is no view “{name}”. Choose from: {known}.</source>
   <translation>没有名为“{name}”的视图。可选：{known}。</translation>
  </message>
  <message>
   <source>There is not enough memory to open “{path}”.</source>
   <translation>内存不足，无法打开“{path}”。</translation>
  </message>
  <message>
   <source>There is nothing here like MATLAB's {name}.</source>
   <translation>本软件没有与 MATLAB 的 {name} 对应的功能。</translation>
  </message>
  <message>
   <source>There is nothing to paste. Copy some cells first.</source>
   <translation>没有可粘贴的内容。请先复制一些单元格。</translation>
  </message>
  <message>
   <source>These are the last settings, after changes at epoch {changes}.</source>
   <translation>以上为最终设置，此前在以下轮次有过更改：{changes}。</translation>
  </message>
  <message>
   <source>These delays give the network {count:,} inputs. It can take 1 to {most:,}.</source>
   <translation>这些延迟使网络有 {count:,} 个输入，而允许的范围是 1 到 {most:,}。</translation>
  </message>
  <message>
   <source>These goals do not conflict: one point is best for both. Click it to use it.</source>
   <translation>这两个目标不冲突：同一点对两者都最优。单击即可采用。</translation>
  </message>
  <message>
   <source>These hold at each step t. Where an earlier target was measured, solve its last line for that step's u</source>
   <translation>以下各式在每个时刻 t 成立。若较早时刻的目标有实测值，则由其最后一式解出该时刻的 u</translation>
  </message>
  <message>
   <source>These rows are generated, not measured.</source>
   <translation>这些数据是生成的，并非实测。</translation>
  </message>
  <message>
   <source>These rows are made up to test the formulas.</source>
   <translation>这些行是虚构的，用于检验公式。</translation>
  </message>
  <message>
   <source>These rows are too few for the recipe's delays, or lack its inputs.</source>
   <translation>这些行对配方中的延迟来说太少，或缺少配方所需的输入。</translation>
  </message>
  <message>
   <source>These rows can check at most {count:,} steps ahead. Ask for fewer.</source>
   <translation>这些行最多只能检验提前 {count:,} 步的预测。请减少步数。</translation>
  </message>
  <message>
   <source>These rows hold no “{name}” to score on.</source>
   <translation>这些行中没有可用于评分的“{name}”。</translation>
  </message>
  <message>
   <source>These variables do not hold the same number of samples: {names}.</source>
   <translation>这些变量的样本数不一致：{names}。</translation>
  </message>
  <message>
   <source>They started by the Nguyen-Widrow rule, with seed {seed}.</source>
   <translation>权值按 Nguyen-Widrow 方法初始化，随机种子为 {seed}。</translation>
  </message>
  <message>
   <source>They started from given values, which the saved project holds.</source>
   <translation>权值从给定值开始，这些值保存在项目中。</translation>
  </message>
  <message>
   <source>They started from the least-squares linear model, with seed {seed}.</source>
   <translation>权值从最小二乘线性模型出发，随机种子为 {seed}。</translation>
  </message>
  <message>
   <source>They were drawn with {settings}.</source>
   <translation>生成时的设置为 {settings}。</translation>
  </message>
  <message>
   <source>This epoch took derivatives {count:,} times, and the first was shown. Here is the whole of its change.</source>
   <translation>这一轮求导 {count:,} 次，前面显示的是第一次。这里是整轮的总变化。</translation>
  </message>
  <message>
   <source>This example's rows are fixed. It takes no rows, noise or seed.</source>
   <translation>此示例的数据是固定的，不能指定行数、噪声或种子。</translation>
  </message>
  <message>
   <source>This file</source>
   <translation>此文件</translation>
  </message>
  <message>
   <source>This fills in when training stops or pauses.</source>
   <translation>训练停止或暂停后，这里会显示内容。</translation>
  </message>
  <message>
   <source>This formula has no value in any row.</source>
   <translation>此公式在任何一行都没有值。</translation>
  </message>
  <message>
   <source>This formula is too long. With the formulas that it uses, it can have {parts} parts, {depth} deep.</source>
   <translation>公式太长。连同它用到的公式，最多 {parts} 个组成部分、{depth} 层嵌套。</translation>
  </message>
  <message>
   <source>This is LM with μ = 0: it jumps to the bottom of the bowl that J predicts, however far that is. Where the bowl is flat in some direction, it has no bottom.</source>
   <translation>这就是 μ = 0 的 LM：无论多远，都直接跳到 J 所预测的碗底。如果碗在某个方向上是平的，就没有碗底。</translation>
  </message>
  <message>
   <source>This is a linear model. A hidden layer shows whether a curve does better.</source>
   <translation>这是线性模型。加一个隐层可以看出曲线是否更好。</translation>
  </message>
  <message>
   <source>This is a series, so the network is fed its earlier values.</source>
   <translation>这是一个序列，因此把它先前的值送入网络。</translation>
  </message>
  <message>
   <source>This is not a table. Tables are CSV, text, .arff or .mat files, or .xlsx, .xls or .ods workbooks.</source>
   <translation>这不是表格。表格可以是 CSV、文本、.arff 或 .mat 文件，或 .xlsx、.xls、.ods 工作簿。</translation>
  </message>
  <message>
   <source>This is not an .xlsx, .xls or .ods workbook, or it is damaged.</source>
   <translation>这不是 .xlsx、.xls 或 .ods 工作簿，或者它已损坏。</translation>
  </message>
  <message>
   <source>This is not one step after the row above.</source>
   <translation>此行与上一行并非相隔一步。</translation>
  </message>
  <message>
   <source>This is the lesson as students will see it.</source>
   <translation>这就是学生将看到的课程。</translation>
  </message>
  <message>
   <source>This is “{name}”. The file has others.</source>
   <translation>当前是“{name}”。文件中还有其他网络。</translation>
  </message>
  <message>
   <source>This model</source>
   <translation>本模型</translation>
  </message>
  <message>
   <source>This model came without its data</source>
   <translation>此模型不附带数据</translation>
  </message>
  <message>
   <source>This model came without its data. It needs rows to start from.</source>
   <translation>此模型不带数据，需要一些行作为起点。</translation>
  </message>
  <message>
   <source>This model has delays, so it answers only for a series. Simulate or forecast.</source>
   <translation>该模型带有延迟，只能用于序列。请进行仿真或预报。</translation>
  </message>
  <message>
   <source>This model has no delays. Train one with “{option}”.</source>
   <translation>该模型不带延迟。请用“{option}”训练一个带延迟的模型。</translation>
  </message>
  <message>
   <source>This model has no interval, as it came without its rows.</source>
   <translation>该模型没有附带数据，因此没有区间。</translation>
  </message>
  <message>
   <source>This model has no interval. Only a model of numbers gets one.</source>
   <translation>此模型没有预测区间。只有预测数值的模型才有。</translation>
  </message>
  <message>
   <source>This model has no recipe. Only Auto-fit saves one.</source>
   <translation>此模型没有配方。只有自动拟合会保存配方。</translation>
  </message>
  <message>
   <source>This model has no training history</source>
   <translation>此模型没有训练记录</translation>
  </message>
  <message>
   <source>This model has {count:,} weights, and a workbook can take {most:,}. Export it as python, c or onnx instead.</source>
   <translation>此模型有 {count:,} 个权值，而工作簿最多容纳 {most:,} 个。请改为导出为 Python、C 或 ONNX。</translation>
  </message>
  <message>
   <source>This model needs {count:,} columns of formulas, and Excel has {most:,}. Export it as python, c or onnx instead.</source>
   <translation>此模型需要 {count:,} 列公式，而 Excel 只有 {most:,} 列。请改为导出为 Python、C 或 ONNX。</translation>
  </message>
  <message>
   <source>This model predicts numbers, not classes.</source>
   <translation>此模型预测的是数值，不是类别。</translation>
  </message>
  <message>
   <source>This model's outputs overflow. Train it again before exporting.</source>
   <translation>此模型的输出溢出。请重新训练后再导出。</translation>
  </message>
  <message>
   <source>This model's recipe is damaged.</source>
   <translation>此模型的配方已损坏。</translation>
  </message>
  <message>
   <source>This model, in a free run</source>
   <translation>本模型（自由运行）</translation>
  </message>
  <message>
   <source>This model, one step ahead</source>
   <translation>本模型（单步预测）</translation>
  </message>
  <message>
   <source>This network has {layers} layers, but {given} transfer functions were given.</source>
   <translation>此网络有 {layers} 层，但给出了 {given} 个传递函数。</translation>
  </message>
  <message>
   <source>This network is too large to try every μ.</source>
   <translation>此网络太大，无法尝试每个 μ。</translation>
  </message>
  <message>
   <source>This output is CSV, so its name must not end in .xlsx: “{path}”.</source>
   <translation>此输出是 CSV，文件名不能以 .xlsx 结尾：“{path}”。</translation>
  </message>
  <message>
   <source>This path is too short or too straight to span a plane. Choose two weights.</source>
   <translation>这条路径太短或太直，不能张成一个平面。请选择两个权值。</translation>
  </message>
  <message>
   <source>This plan varies each factor on its own. To keep the table's sums and relations, use Next runs in the Predict tab.</source>
   <translation>此方案独立地改变每个因素。如需保持表格中的总和与关系，请使用“预测”页的“下一批试验”。</translation>
  </message>
  <message>
   <source>This point is only measured, to find where to step.</source>
   <translation>这一点只用于测量，以确定往哪里走。</translation>
  </message>
  <message>
   <source>This project has no model yet. Train one first.</source>
   <translation>此项目还没有模型。请先训练。</translation>
  </message>
  <message>
   <source>This racer's own neurons in each layer, such as 20 or 9, 15.</source>
   <translation>此选手自己的各层神经元数，如 20 或 9, 15。</translation>
  </message>
  <message>
   <source>This recipe is for a table with delays.</source>
   <translation>此配方适用于带延迟的表格。</translation>
  </message>
  <message>
   <source>This recipe is for a table without delays.</source>
   <translation>此配方适用于没有延迟的表格。</translation>
  </message>
  <message>
   <source>This rests on only {count} rows, so cross-validate to be sure.</source>
   <translation>此结论只依据 {count} 个样本，请用交叉验证确认。</translation>
  </message>
  <message>
   <source>This row is left out, as it has a wild cell.</source>
   <translation>此样本含有异常值，已排除。</translation>
  </message>
  <message>
   <source>This row is left out, as “{name}” has no value in it.</source>
   <translation>“{name}”在此行没有值，因此略去此行。</translation>
  </message>
  <message>
   <source>This row needs its date or time.</source>
   <translation>此行需要日期或时间。</translation>
  </message>
  <message>
   <source>This scale takes only {numbers}, and {count:,} rows of “{name}” are not.</source>
   <translation>此尺度只接受{numbers}，而“{name}”有 {count:,} 行不符合。</translation>
  </message>
  <message>
   <source>This shows networks without delays, where each row has an error of its own. With delays, it also depends on all the rows before.</source>
   <translation>这里只能展示没有延迟的网络，其中每行的误差各自独立。带延迟时，误差还取决于此前所有的行。</translation>
  </message>
  <message>
   <source>This table is already read, so the options for reading do not apply.</source>
   <translation>此表格已经读入，读取选项不再适用。</translation>
  </message>
  <message>
   <source>Those that LM trained have Bayesian regularisation, with a typical penalty of {decay:.2g} and {epochs:.0f} epochs.</source>
   <translation>其中由 LM 训练的网络采用贝叶斯正则化，典型的惩罚为 {decay:.2g}，训练 {epochs:.0f} 轮。</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>Tick the inputs first, and the target last.</source>
   <translation>请先勾选输入，最后勾选目标。</translation>
  </message>
  <message>
   <source>Tick the models to compare. Each score here is on that model's own split.</source>
   <translation>勾选要比较的模型。此处的得分基于各模型自己的划分。</translation>
  </message>
  <message>
   <source>Tick two or more models to compare them.</source>
   <translation>勾选两个或更多模型即可比较。</translation>
  </message>
  <message>
   <source>Time</source>
   <translation>用时</translation>
  </message>
  <message>
   <source>Time column</source>
   <translation>时间列</translation>
  </message>
  <message>
   <source>Time limit (s)</source>
   <translation>时间上限（秒）</translation>
  </message>
  <message>
   <source>Time ran out before any hidden layer was tried. Allow more time.</source>
   <translation>还没有尝试任何隐层，时间就用完了。请多给一些时间。</translation>
  </message>
  <message>
   <source>Time step</source>
   <translation>时间步</translation>
  </message>
  <message>
   <source>Time, records and season</source>
   <translation>时间、记录与周期</translation>
  </message>
  <message>
   <source>Timeline</source>
   <translation>时间轴</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>To check before training: {count}</source>
   <translation>训练前需检查：{count} 项</translation>
  </message>
  <message>
   <source>To classify with several targets, each row needs one 1 and otherwise 0s. Line {line} does not have that.</source>
   <translation>用多个目标列分类时，每行必须恰有一个 1，其余为 0。第 {line} 行不符合要求。</translation>
  </message>
  <message>
   <source>To give the split, “{name}” must be no input or target, and hold only labels such as train, validation and test.</source>
   <translation>要用“{name}”指定划分，它不能是输入或目标，且只能含有 train、validation、test 之类的标记。</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <translation>容差</translation>
  </message>
  <message>
   <source>Tolerance %</source>
   <translation>容差 %</translation>
  </message>
  <message>
   <source>Tolerance {size:.2g}</source>
   <translation>容差 {size:.2g}</translation>
  </message>
  <message>
   <source>Too few rows are left to train on. Use shorter delays.</source>
   <translation>可供训练的行太少。请缩短延迟。</translation>
  </message>
  <message>
   <source>Too few rows are left: each needs all its targets, and no break within its longest delay. Use shorter delays.</source>
   <translation>剩下的行太少：每行都须有全部目标值，且在最长延迟之内没有中断。请缩短延迟。</translation>
  </message>
  <message>
   <source>Too little to tell a gap from chance: that takes at least {least} separate rows or groups.</source>
   <translation>样本太少，无法判断差距是否显著：至少需要 {least} 个独立的样本或组。</translation>
  </message>
  <message>
   <source>Toolbar</source>
   <translation>工具栏</translation>
  </message>
  <message>
   <source>Totals of the rows above are left out: {lines}.</source>
   <translation>已略去对上方各行的合计：{lines}。</translation>
  </message>
  <message>
   <source>Trade-off</source>
   <translation>权衡</translation>
  </message>
  <message>
   <source>Train</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>Train a copy of the model on the validation and test rows too, and export that. It keeps the score from before, labelled as such.</source>
   <translation>把验证集和测试集也用来训练模型的一个副本，并导出该副本。它保留此前的得分，并加以注明。</translation>
  </message>
  <message>
   <source>Train a network first</source>
   <translation>请先训练网络</translation>
  </message>
  <message>
   <source>Train a network to see how good it is, and which inputs matter.</source>
   <translation>训练一个网络，即可查看它的效果以及哪些输入重要。</translation>
  </message>
  <message>
   <source>Train a network, or open a saved model, to predict with it here.</source>
   <translation>训练一个网络或打开已保存的模型，即可在这里预测。</translation>
  </message>
  <message>
   <source>Train again with smaller steps, or from another seed.</source>
   <translation>请用更小的步长或另一个种子重新训练。</translation>
  </message>
  <message>
   <source>Train each candidate from this many sets of starting weights, and judge it by the median.</source>
   <translation>每个候选方案用这么多组初始权值训练，并按中位数评判。</translation>
  </message>
  <message>
   <source>Train for longer, or try Levenberg-Marquardt.</source>
   <translation>请延长训练，或改用 Levenberg-Marquardt。</translation>
  </message>
  <message>
   <source>Train for longer.</source>
   <translation>请延长训练。</translation>
  </message>
  <message>
   <source>Train for one epoch.</source>
   <translation>训练一轮。</translation>
  </message>
  <message>
   <source>Train goes on from this network's weights.</source>
   <translation>训练将从此网络的权值继续。</translation>
  </message>
  <message>
   <source>Train it on rows that cover these conditions.</source>
   <translation>请用覆盖这些工况的数据来训练。</translation>
  </message>
  <message>
   <source>Train on</source>
   <translation>训练方式</translation>
  </message>
  <message>
   <source>Train on all the rows</source>
   <translation>用全部样本训练</translation>
  </message>
  <message>
   <source>Train on from this epoch. Change the algorithm or a setting first to compare: the old curve stays, drawn faintly.</source>
   <translation>从这一轮接着训练。可先更改算法或设置以便比较：原曲线会以淡色保留。</translation>
  </message>
  <message>
   <source>Train on the simulation, with fewer neurons or weight decay, or try Auto-fit.</source>
   <translation>请按仿真误差训练，并减少神经元或使用权值衰减；也可尝试自动拟合。</translation>
  </message>
  <message>
   <source>Train on with a file…</source>
   <translation>用文件继续训练…</translation>
  </message>
  <message>
   <source>Train on with {table}</source>
   <translation>用 {table} 继续训练</translation>
  </message>
  <message>
   <source>Train the current model's networks again on this table, with no search.</source>
   <translation>在此表格上重新训练当前模型的各网络，不再搜索。</translation>
  </message>
  <message>
   <source>Train them on the same split, or add new rows.</source>
   <translation>请用相同的划分训练它们，或添加新样本。</translation>
  </message>
  <message>
   <source>Train without these rows. The file is not changed, and Undo brings them back.</source>
   <translation>不用这些样本训练。文件不会改变，撤销即可恢复。</translation>
  </message>
  <message>
   <source>Trained by {algorithm}.</source>
   <translation>由 {algorithm} 训练。</translation>
  </message>
  <message>
   <source>Trained for</source>
   <translation>训练时长</translation>
  </message>
  <message>
   <source>Training</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>Training %</source>
   <translation>训练 %</translation>
  </message>
  <message>
   <source>Training diverged at epoch {epoch}: the steps were too long, and the error exploded.</source>
   <translation>训练在第 {epoch} 轮发散：步长太大，误差激增。</translation>
  </message>
  <message>
   <source>Training error</source>
   <translation>训练误差</translation>
  </message>
  <message>
   <source>Training had not finished at epoch {epoch}.</source>
   <translation>到第 {epoch} 轮时训练尚未结束。</translation>
  </message>
  <message>
   <source>Training history</source>
   <translation>训练记录</translation>
  </message>
  <message>
   <source>Training leaves a frozen weight as it is.</source>
   <translation>训练不会改变冻结的权值。</translation>
  </message>
  <message>
   <source>Training on all the rows</source>
   <translation>正在用全部样本训练</translation>
  </message>
  <message>
   <source>Training range</source>
   <translation>训练范围</translation>
  </message>
  <message>
   <source>Training range: {low:g} to {high:g}</source>
   <translation>训练范围：{low:g} 至 {high:g}</translation>
  </message>
  <message>
   <source>Training row {row:,}</source>
   <translation>训练样本 {row:,}</translation>
  </message>
  <message>
   <source>Training saw only {low} to {high}, so this is a guess.</source>
   <translation>训练只见过 {low} 至 {high}，因此这只是猜测。</translation>
  </message>
  <message>
   <source>Training starts afresh from the weights shown.</source>
   <translation>训练将从所示的权值重新开始。</translation>
  </message>
  <message>
   <source>Training stops</source>
   <translation>训练停止</translation>
  </message>
  <message>
   <source>Training stops when no μ up to this lowers the error.</source>
   <translation>μ 增大到此值仍不能降低误差时停止训练。</translation>
  </message>
  <message>
   <source>Training stops when the slope is this flat.</source>
   <translation>斜率平缓到此值时停止训练。</translation>
  </message>
  <message>
   <source>Training {count:,} weights with {algorithm} needs {needed} of memory, and {free} is free. Use a smaller network, or a lighter algorithm such as scg.</source>
   <translation>用 {algorithm} 训练 {count:,} 个权值需要 {needed} 内存，而可用内存为 {free}。请使用较小的网络，或尺度化共轭梯度之类更省内存的算法。</translation>
  </message>
  <message>
   <source>Training…</source>
   <translation>正在训练…</translation>
  </message>
  <message>
   <source>Trains a part of each hidden layer first, then wakes the other neurons.</source>
   <translation>先训练每个隐层的一部分，再唤醒其余的神经元。</translation>
  </message>
  <message>
   <source>Trains with each value of one setting, all else being as in the sidebar. The validation rows choose; the test rows have no say.</source>
   <translation>用某项设置的每个值分别训练，其余设置与侧栏相同。选择只依据验证集，测试集不参与。</translation>
  </message>
  <message>
   <source>Transfer</source>
   <translation>传递函数</translation>
  </message>
  <message>
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>Tried one kind of network on {rows:,} rows, leaving the test rows unseen.</source>
   <translation>在 {rows:,} 个样本上尝试了一种网络，未使用测试集。</translation>
  </message>
  <message>
   <source>Tries</source>
   <translation>尝试次数</translation>
  </message>
  <message>
   <source>True positive rate</source>
   <translation>真正率</translation>
  </message>
  <message>
   <source>Try</source>
   <translation>尝试</translation>
  </message>
  <message>
   <source>Try Auto-fit, or settle for a linear model (no hidden layer).</source>
   <translation>请尝试自动拟合，或直接使用线性模型（无隐层）。</translation>
  </message>
  <message>
   <source>Try Auto-fit. If that does no better, the inputs do not tell enough about the target.</source>
   <translation>请尝试自动拟合。如果仍无改善，说明这些输入不足以说明目标。</translation>
  </message>
  <message>
   <source>Try Levenberg-Marquardt, more neurons or Auto-fit.</source>
   <translation>请尝试 Levenberg-Marquardt、更多神经元或自动拟合。</translation>
  </message>
  <message>
   <source>Try Levenberg-Marquardt, whose μ prevents that.</source>
   <translation>请尝试 Levenberg-Marquardt，它的 μ 可以避免这种情况。</translation>
  </message>
  <message>
   <source>Try fewer neurons or Auto-fit, or add rows.</source>
   <translation>请尝试减少神经元或自动拟合，或增加样本。</translation>
  </message>
  <message>
   <source>Try fewer neurons, Bayesian regularisation or Auto-fit, or add rows.</source>
   <translation>请尝试减少神经元、贝叶斯正则化或自动拟合，或增加样本。</translation>
  </message>
  <message>
   <source>Try it {number}</source>
   <translation>试一试 {number}</translation>
  </message>
  <message>
   <source>Try longer delays, or Auto-fit, which picks them.</source>
   <translation>请尝试更长的延迟，或让自动拟合来选择。</translation>
  </message>
  <message>
   <source>Try more neurons, another seed or Auto-fit.</source>
   <translation>请尝试更多神经元、另一个种子或自动拟合。</translation>
  </message>
  <message>
   <source>Try other delays, or Auto-fit, which picks them.</source>
   <translation>请尝试其他延迟，或让自动拟合来选择。</translation>
  </message>
  <message>
   <source>Try {number}</source>
   <translation>尝试 {number}</translation>
  </message>
  <message>
   <source>Trying a step…</source>
   <translation>正在尝试一步…</translation>
  </message>
  <message>
   <source>Tune rates first</source>
   <translation>先调学习率</translation>
  </message>
  <message>
   <source>Tuning rates… {share:.0%}</source>
   <translation>正在调整学习率… {share:.0%}</translation>
  </message>
  <message>
   <source>Turkish (1254)</source>
   <translation>土耳其文（1254）</translation>
  </message>
  <message>
   <source>Turn on the aid that balances the classes, or add rows of that class.</source>
   <translation>请开启平衡类别的辅助方法，或增加该类别的样本。</translation>
  </message>
  <message>
   <source>Turned off, as it does not suit these settings: {aids}.</source>
   <translation>因不适合这些设置而关闭：{aids}。</translation>
  </message>
  <message>
   <source>Two blobs (generated)</source>
   <translation>两个点簇（生成）</translation>
  </message>
  <message>
   <source>Two circles (generated)</source>
   <translation>同心圆（生成）</translation>
  </message>
  <message>
   <source>Two columns</source>
   <translation>双栏</translation>
  </message>
  <message>
   <source>Two columns are called “{name}”.</source>
   <translation>有两列都叫“{name}”。</translation>
  </message>
  <message>
   <source>Two columns have the same name. Rename one of them.</source>
   <translation>有两列同名。请重命名其中一列。</translation>
  </message>
  <message>
   <source>Two layers from</source>
   <translation>双隐层起始规模</translation>
  </message>
  <message>
   <source>Two moons (generated)</source>
   <translation>双月牙（生成）</translation>
  </message>
  <message>
   <source>Two numbers</source>
   <translation>两个数</translation>
  </message>
  <message>
   <source>Two outputs cannot both go to “{path}”.</source>
   <translation>两项输出不能都写到“{path}”。</translation>
  </message>
  <message>
   <source>Two spirals (generated)</source>
   <translation>双螺旋（生成）</translation>
  </message>
  <message>
   <source>Two weights</source>
   <translation>两个权值</translation>
  </message>
  <message>
   <source>Type a number, such as 0.25 or 1/4.</source>
   <translation>请输入一个数，例如 0.25 或 1/4。</translation>
  </message>
  <message>
   <source>Type a value or move its slider. A slider spans the training range.</source>
   <translation>输入数值或拖动滑块。滑块的范围即训练范围。</translation>
  </message>
  <message>
   <source>Type a weight and press Enter. The run starts again from there.</source>
   <translation>输入权值后按 Enter，训练将从该处重新开始。</translation>
  </message>
  <message>
   <source>Type or paste raw rows under the blue headings, over the made-up example. A cell left empty counts as typical of the training rows.</source>
   <translation>在蓝色表头下输入或粘贴原始数据，覆盖虚构的示例。留空的单元格按训练集的典型值计算。</translation>
  </message>
  <message>
   <source>Type or paste rows and read the predictions. Live formulas, no macros.</source>
   <translation>输入或粘贴数据即可得到预测值。使用实时公式，不含宏。</translation>
  </message>
  <message>
   <source>UTF-8 with a mark</source>
   <translation>带 BOM 的 UTF-8</translation>
  </message>
  <message>
   <source>Underfitting</source>
   <translation>欠拟合</translation>
  </message>
  <message>
   <source>Underfitting: the network's outputs are too large to score.</source>
   <translation>欠拟合：网络的输出过大，无法评分。</translation>
  </message>
  <message>
   <source>Underfitting: {train} on the training rows, and the errors show a pattern that it has missed.</source>
   <translation>欠拟合：训练集上{train}，且误差中还有未学到的规律。</translation>
  </message>
  <message>
   <source>Underfitting: {train} on the training rows, where a linear model has {linear}.</source>
   <translation>欠拟合：训练集上{train}，而线性模型{linear}。</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Undo zooming and dragging</source>
   <translation>撤销缩放和拖动</translation>
  </message>
  <message>
   <source>Unexpected error</source>
   <translation>意外错误</translation>
  </message>
  <message>
   <source>Unlike any training row, so a guess: {lines}.</source>
   <translation>与所有训练样本都不相似，只是猜测：{lines}。</translation>
  </message>
  <message>
   <source>Unsaved work</source>
   <translation>尚未保存</translation>
  </message>
  <message>
   <source>Untick a column that is no input or target to leave it out:</source>
   <translation>以下各列不是输入或目标，取消勾选即可不写入文件：</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>Update</source>
   <translation>权值更新</translation>
  </message>
  <message>
   <source>Use</source>
   <translation>采用</translation>
  </message>
  <message>
   <source>Use + - * / ^, brackets, pi and: {functions}. The model and its exports work the formula out themselves, from the raw columns.</source>
   <translation>可使用 + - * / ^、括号、pi 以及：{functions}。模型及其导出文件会自行由原始列算出公式。</translation>
  </message>
  <message>
   <source>Use as input</source>
   <translation>用作输入</translation>
  </message>
  <message>
   <source>Use earlier values</source>
   <translation>使用先前的值</translation>
  </message>
  <message>
   <source>Use it for Results, Predict and Export, and put its settings in the panel.</source>
   <translation>用于结果、预测和导出，并把它的设置载入面板。</translation>
  </message>
  <message>
   <source>Use it with a logistic output</source>
   <translation>改用 logistic 输出</translation>
  </message>
  <message>
   <source>Use it within the training range, and refit it on all rows when you export it.</source>
   <translation>请在训练范围内使用，并在导出时用全部样本重新拟合。</translation>
  </message>
  <message>
   <source>Use it within the training range.</source>
   <translation>请在训练范围内使用。</translation>
  </message>
  <message>
   <source>Use the defaults</source>
   <translation>使用默认设置</translation>
  </message>
  <message>
   <source>Use the lesson's rows</source>
   <translation>使用本课的数据</translation>
  </message>
  <message>
   <source>Use the plain scale</source>
   <translation>使用原始尺度</translation>
  </message>
  <message>
   <source>Use these</source>
   <translation>使用所选</translation>
  </message>
  <message>
   <source>Use two weights</source>
   <translation>改用两个权值</translation>
  </message>
  <message>
   <source>Used up the time budget of {seconds:g} s.</source>
   <translation>已用完 {seconds:g} 秒的时间预算。</translation>
  </message>
  <message>
   <source>Uses the error's curvature as well as its slope, so it needs few epochs. Start here.</source>
   <translation>同时利用误差的斜率和曲率，所以只需很少的轮数。建议从它开始。</translation>
  </message>
  <message>
   <source>Validation</source>
   <translation>验证</translation>
  </message>
  <message>
   <source>Validation %</source>
   <translation>验证 %</translation>
  </message>
  <message>
   <source>Validation RMSE</source>
   <translation>验证 RMSE</translation>
  </message>
  <message>
   <source>Validation accuracy</source>
   <translation>验证准确率</translation>
  </message>
  <message>
   <source>Validation and test must leave some rows to train on.</source>
   <translation>验证集和测试集之外，必须留出一些样本用于训练。</translation>
  </message>
  <message>
   <source>Validation error</source>
   <translation>验证误差</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>Variable learning rate</source>
   <translation>可变学习率</translation>
  </message>
  <message>
   <source>Variables</source>
   <translation>变量</translation>
  </message>
  <message>
   <source>Vary one input, or two different ones.</source>
   <translation>请改变一个输入，或两个不同的输入。</translation>
  </message>
  <message>
   <source>Vertical bar</source>
   <translation>竖线</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>Waiting for every racer's first epoch…</source>
   <translation>正在等待各选手完成第一轮…</translation>
  </message>
  <message>
   <source>Wang and Xu's line-up</source>
   <translation>Wang 和 Xu 的阵容</translation>
  </message>
  <message>
   <source>Warm-up rows</source>
   <translation>预热行数</translation>
  </message>
  <message>
   <source>Watch the run again from its first epoch.</source>
   <translation>从第一轮起重看本次训练。</translation>
  </message>
  <message>
   <source>Water tank, with delays (generated)</source>
   <translation>水箱，带延迟（生成）</translation>
  </message>
  <message>
   <source>Weak fit</source>
   <translation>拟合欠佳</translation>
  </message>
  <message>
   <source>Weak fit: only {held} on {rows}, though a linear model has {linear}.</source>
   <translation>拟合欠佳：{rows}上仅{held}，不过线性模型只有{linear}。</translation>
  </message>
  <message>
   <source>Weak fit: only {held} on {rows}.</source>
   <translation>拟合欠佳：{rows}上仅{held}。</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>权值</translation>
  </message>
  <message>
   <source>Weight decay</source>
   <translation>权值衰减</translation>
  </message>
  <message>
   <source>Weight decay adds the diagonal matrix D.</source>
   <translation>权值衰减再加上对角矩阵 D。</translation>
  </message>
  <message>
   <source>Weights</source>
   <translation>权值</translation>
  </message>
  <message>
   <source>Weights as CSV</source>
   <translation>权值（CSV）</translation>
  </message>
  <message>
   <source>Weights as JSON</source>
   <translation>权值（JSON）</translation>
  </message>
  <message>
   <source>Weights as NumPy arrays</source>
   <translation>权值（NumPy 数组）</translation>
  </message>
  <message>
   <source>Weights can be typed in networks of up to {most:,}.</source>
   <translation>权值不超过 {most:,} 个的网络才能手动输入权值。</translation>
  </message>
  <message>
   <source>Weights, scaling and column names, for numpy.load.</source>
   <translation>权值、缩放参数和列名，可用 numpy.load 读取。</translation>
  </message>
  <message>
   <source>Weights, scaling and column names, for your own code.</source>
   <translation>权值、缩放参数和列名，供你自己的代码使用。</translation>
  </message>
  <message>
   <source>Weights, scaling and column names, one value a line.</source>
   <translation>权值、缩放参数和列名，每行一个值。</translation>
  </message>
  <message>
   <source>Western (1252)</source>
   <translation>西欧（1252）</translation>
  </message>
  <message>
   <source>What LMBP Studio gave</source>
   <translation>LMBP Studio 给出的结果</translation>
  </message>
  <message>
   <source>What a column holds, by name or position.</source>
   <translation>各列所含内容的类型，列用名称或位置指定。</translation>
  </message>
  <message>
   <source>What it holds now will be lost.</source>
   <translation>其现有内容将会丢失。</translation>
  </message>
  <message>
   <source>What students guess before they press the button</source>
   <translation>学生在按按钮之前要猜的问题</translation>
  </message>
  <message>
   <source>What the chart and the places go by. One racer's epoch may cost many of another's.</source>
   <translation>图表和名次以什么为依据。一个选手的一轮可能抵得上另一个的许多轮。</translation>
  </message>
  <message>
   <source>What the model has to beat. The naive forecasts repeat what was last measured before each run. One step ahead, the model is fed measured targets, which flatters it.</source>
   <translation>模型需要胜过的对手。朴素预测重复每次运行前最后的实测值。单步预测时模型得到实测的目标值，因此成绩偏高。</translation>
  </message>
  <message>
   <source>What to cross-validate.</source>
   <translation>交叉验证的对象。</translation>
  </message>
  <message>
   <source>What you can vary</source>
   <translation>可控因素</translation>
  </message>
  <message>
   <source>Which algorithm learns your table fastest?</source>
   <translation>哪个算法学习你的表格最快？</translation>
  </message>
  <message>
   <source>Which earlier values of the targets are fed back, as in 1:4 or 1, 12.</source>
   <translation>反馈目标的哪些历史值，如 1:4 或 1, 12。</translation>
  </message>
  <message>
   <source>Which inputs matter</source>
   <translation>输入的重要性</translation>
  </message>
  <message>
   <source>Which value works best?</source>
   <translation>哪个值效果最好？</translation>
  </message>
  <message>
   <source>Which values of the inputs are fed. 0 is the present one.</source>
   <translation>使用输入的哪些时刻的值。0 为当前值。</translation>
  </message>
  <message>
   <source>Whole records of “{name}” are the test.</source>
   <translation>按“{name}”取整段记录做测试。</translation>
  </message>
  <message>
   <source>Why training stopped</source>
   <translation>停止原因</translation>
  </message>
  <message>
   <source>Widen when training stalls, or after this many epochs.</source>
   <translation>训练停滞时，或经过这么多轮后，扩大网络。</translation>
  </message>
  <message>
   <source>Widened to {network}</source>
   <translation>已扩大为 {network}</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>Wild cells</source>
   <translation>异常值</translation>
  </message>
  <message>
   <source>With delays, a target must be a column of the file, not a formula.</source>
   <translation>带延迟时，目标必须是文件中的列，不能是公式。</translation>
  </message>
  <message>
   <source>With delays, targets as large as these must be scaled.</source>
   <translation>带延迟时，这么大的目标值必须归一化。</translation>
  </message>
  <message>
   <source>With no input, a free run goes further off the longer it lasts. Set the horizon that you will use.</source>
   <translation>没有输入时，自由运行越久，偏差越大。请设置实际要用的预测步数。</translation>
  </message>
  <message>
   <source>With several targets, the ranking is by their mean R².</source>
   <translation>有多个目标时，按平均 R² 排名。</translation>
  </message>
  <message>
   <source>With softmax, it is the error of the probabilities.</source>
   <translation>使用 softmax 时，它是概率的误差。</translation>
  </message>
  <message>
   <source>With the code, it needs about {size:.1f} kB of flash on an 8-bit AVR.</source>
   <translation>连同代码，在 8 位 AVR 上约需 {size:.1f} kB 闪存。</translation>
  </message>
  <message>
   <source>With weight decay, read JᵀJ + D for JᵀJ, and Jᵀe + Dx for Jᵀe.</source>
   <translation>有权值衰减时，式中的 JᵀJ 应为 JᵀJ + D，Jᵀe 应为 Jᵀe + Dx。</translation>
  </message>
  <message>
   <source>With {algorithm}, there is no setting called “{name}” to sweep. Choose from: {known}.</source>
   <translation>使用 {algorithm} 时，没有名为“{name}”的设置可供扫描。可选：{known}。</translation>
  </message>
  <message>
   <source>Words for a missing value</source>
   <translation>表示缺失值的文字</translation>
  </message>
  <message>
   <source>Words such as NA that are labels here, and no missing values.</source>
   <translation>在此作为类别标签而非缺失值的文字，如 NA。</translation>
  </message>
  <message>
   <source>Work out the step and the error that it gives. Does the step stand?</source>
   <translation>算出这一步以及它所得的误差。这一步会被接受吗？</translation>
  </message>
  <message>
   <source>Working out how each error depends on each weight (the Jacobian)…</source>
   <translation>正在计算每个误差如何随每个权值变化（雅可比矩阵）…</translation>
  </message>
  <message>
   <source>Working out the slope of the error…</source>
   <translation>正在计算误差的斜率…</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>演算表</translation>
  </message>
  <message>
   <source>Worst R²</source>
   <translation>最差 R²</translation>
  </message>
  <message>
   <source>Worst rows</source>
   <translation>误差最大的样本</translation>
  </message>
  <message>
   <source>Write a condition as NAME&gt;=VALUE or NAME&lt;=VALUE, not “{text}”.</source>
   <translation>条件应写成 NAME&gt;=VALUE 或 NAME&lt;=VALUE，而不是“{text}”。</translation>
  </message>
  <message>
   <source>Write a header too</source>
   <translation>同时生成头文件</translation>
  </message>
  <message>
   <source>Write delays as in 1:4 or 1,2,12, not “{text}”.</source>
   <translation>延迟应写成 1:4 或 1,2,12 的形式，而不是“{text}”。</translation>
  </message>
  <message>
   <source>Write whole numbers of neurons, such as 10 or 12, 6.</source>
   <translation>神经元数请写整数，如 10 或 12, 6。</translation>
  </message>
  <message>
   <source>Write “{name}” without commas, with a point for decimals.</source>
   <translation>“{name}”中不要使用逗号，小数点请用句点。</translation>
  </message>
  <message>
   <source>Writing to “{path}” would overwrite “{source}”, which is being read. Choose another name.</source>
   <translation>写入“{path}”会覆盖正在读取的“{source}”。请换一个名称。</translation>
  </message>
  <message>
   <source>Written as</source>
   <translation>书写格式</translation>
  </message>
  <message>
   <source>Wrong</source>
   <translation>错分数</translation>
  </message>
  <message>
   <source>Wrote {path}.</source>
   <translation>已写入 {path}。</translation>
  </message>
  <message>
   <source>Wrote {runs} runs to {path}.</source>
   <translation>已将 {runs} 次试验写入 {path}。</translation>
  </message>
  <message>
   <source>XOR (generated)</source>
   <translation>异或（生成）</translation>
  </message>
  <message>
   <source>You can use **bold**, *italics*, - lists and formulas such as $w_1 x^2$.</source>
   <translation>可以使用 **粗体**、*斜体*、- 列表，以及 $w_1 x^2$ 这样的公式。</translation>
  </message>
  <message>
   <source>You have left this row out.</source>
   <translation>您已略去此行。</translation>
  </message>
  <message>
   <source>Your answer</source>
   <translation>你的回答</translation>
  </message>
  <message>
   <source>Your changes</source>
   <translation>您的更改</translation>
  </message>
  <message>
   <source>Your guess</source>
   <translation>你的猜测</translation>
  </message>
  <message>
   <source>Your work cannot be autosaved, so save it often. {cause}</source>
   <translation>无法自动保存你的工作，请经常手动保存。{cause}</translation>
  </message>
  <message>
   <source>[ ] is 1 if what it holds is true, and otherwise 0</source>
   <translation>[ ] 内的条件成立时为 1，否则为 0</translation>
  </message>
  <message>
   <source>a class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>a number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>a sample</source>
   <translation>抽样显示</translation>
  </message>
  <message>
   <source>a table</source>
   <translation>一个表格</translation>
  </message>
  <message>
   <source>a trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>about {time} an epoch</source>
   <translation>每轮约 {time}</translation>
  </message>
  <message>
   <source>adam</source>
   <translation>adam</translation>
  </message>
  <message>
   <source>after {time} of computing each</source>
   <translation>各计算 {time} 之后</translation>
  </message>
  <message>
   <source>agreement</source>
   <translation>agreement</translation>
  </message>
  <message>
   <source>and</source>
   <translation>和</translation>
  </message>
  <message>
   <source>any</source>
   <translation>任意</translation>
  </message>
  <message>
   <source>as</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>as the sidebar</source>
   <translation>同侧栏</translation>
  </message>
  <message>
   <source>at least</source>
   <translation>不低于</translation>
  </message>
  <message>
   <source>at most</source>
   <translation>不高于</translation>
  </message>
  <message>
   <source>at random</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>at random by whole groups of {name}</source>
   <translation>按 {name} 整组随机</translation>
  </message>
  <message>
   <source>at random, with repeats kept together</source>
   <translation>随机（重复样本不拆开）</translation>
  </message>
  <message>
   <source>auto</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>auto: {way}</source>
   <translation>自动：{way}</translation>
  </message>
  <message>
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>bfgs</source>
   <translation>bfgs</translation>
  </message>
  <message>
   <source>block</source>
   <translation>分块</translation>
  </message>
  <message>
   <source>bp</source>
   <translation>bp</translation>
  </message>
  <message>
   <source>bp steps on one row at a time. On more rows it is gd: choose that.</source>
   <translation>基本反向传播每步只用一个样本。用多个样本就是梯度下降，请改选它。</translation>
  </message>
  <message>
   <source>by file, with those of {name} for test</source>
   <translation>按文件（以 {name} 为测试集）</translation>
  </message>
  <message>
   <source>by the labels in {name}</source>
   <translation>按 {name} 中的标签</translation>
  </message>
  <message>
   <source>by “{name}”</source>
   <translation>按“{name}”</translation>
  </message>
  <message>
   <source>category</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>cg</source>
   <translation>cg</translation>
  </message>
  <message>
   <source>chosen</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>could be chance</source>
   <translation>可能出于偶然</translation>
  </message>
  <message>
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <source>date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>delays {delays}</source>
   <translation>延迟 {delays}</translation>
  </message>
  <message>
   <source>diverged at epoch {epoch}</source>
   <translation>第 {epoch} 轮发散</translation>
  </message>
  <message>
   <source>double</source>
   <translation>双精度</translation>
  </message>
  <message>
   <source>drop</source>
   <translation>略去</translation>
  </message>
  <message>
   <source>dual form</source>
   <translation>对偶形式</translation>
  </message>
  <message>
   <source>each row: negative</source>
   <translation>逐行着色：负</translation>
  </message>
  <message>
   <source>earlier run</source>
   <translation>先前的训练</translation>
  </message>
  <message>
   <source>epoch {epoch}, error {mse:.4g}</source>
   <translation>第 {epoch} 轮，误差 {mse:.4g}</translation>
  </message>
  <message>
   <source>equal</source>
   <translation>均等</translation>
  </message>
  <message>
   <source>error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>error before the step</source>
   <translation>走这一步之前的误差</translation>
  </message>
  <message>
   <source>error {mse:.3g}</source>
   <translation>误差 {mse:.3g}</translation>
  </message>
  <message>
   <source>error {value}</source>
   <translation>误差 {value}</translation>
  </message>
  <message>
   <source>export of this format</source>
   <translation>同格式的导出文件</translation>
  </message>
  <message>
   <source>exported header</source>
   <translation>导出的头文件</translation>
  </message>
  <message>
   <source>factor {number}</source>
   <translation>因素 {number}</translation>
  </message>
  <message>
   <source>fed back, delayed</source>
   <translation>延迟后反馈</translation>
  </message>
  <message>
   <source>file of predictions</source>
   <translation>预测文件</translation>
  </message>
  <message>
   <source>fill</source>
   <translation>填补</translation>
  </message>
  <message>
   <source>first μ</source>
   <translation>初始 μ</translation>
  </message>
  <message>
   <source>fixed</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>flattest curvature</source>
   <translation>最小曲率</translation>
  </message>
  <message>
   <source>fletcher-reeves</source>
   <translation>Fletcher-Reeves</translation>
  </message>
  <message>
   <source>forecast</source>
   <translation>预报</translation>
  </message>
  <message>
   <source>free run</source>
   <translation>自由运行</translation>
  </message>
  <message>
   <source>from</source>
   <translation>从</translation>
  </message>
  <message>
   <source>full Jacobian</source>
   <translation>完整雅可比矩阵</translation>
  </message>
  <message>
   <source>gaussian</source>
   <translation>高斯</translation>
  </message>
  <message>
   <source>gd</source>
   <translation>gd</translation>
  </message>
  <message>
   <source>generated data</source>
   <translation>生成的数据</translation>
  </message>
  <message>
   <source>given</source>
   <translation>手动给定</translation>
  </message>
  <message>
   <source>goal</source>
   <translation>误差目标</translation>
  </message>
  <message>
   <source>history</source>
   <translation>训练记录</translation>
  </message>
  <message>
   <source>huber</source>
   <translation>Huber</translation>
  </message>
  <message>
   <source>in a free run</source>
   <translation>自由运行</translation>
  </message>
  <message>
   <source>in time order, with the last for test</source>
   <translation>按时间顺序（以最后一段为测试集）</translation>
  </message>
  <message>
   <source>input</source>
   <translation>输入</translation>
  </message>
  <message>
   <source>input delays {delays}</source>
   <translation>输入延迟 {delays}</translation>
  </message>
  <message>
   <source>input {number}</source>
   <translation>输入 {number}</translation>
  </message>
  <message>
   <source>it does not name its format</source>
   <translation>没有注明格式</translation>
  </message>
  <message>
   <source>it ends too early</source>
   <translation>文件不完整</translation>
  </message>
  <message>
   <source>it has no name and is mostly empty</source>
   <translation>该列没有名称且大部分为空</translation>
  </message>
  <message>
   <source>it has no version number</source>
   <translation>没有版本号</translation>
  </message>
  <message>
   <source>it holds dates or times</source>
   <translation>该列是日期或时间</translation>
  </message>
  <message>
   <source>it holds formulas without stored values, so open the workbook in a spreadsheet and save it again</source>
   <translation>该列是没有保存计算结果的公式，请用电子表格软件打开工作簿并重新保存</translation>
  </message>
  <message>
   <source>it holds free text or IDs</source>
   <translation>该列是自由文本或编号</translation>
  </message>
  <message>
   <source>it holds remarks</source>
   <translation>该列是备注</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <translation>这是一个文件夹</translation>
  </message>
  <message>
   <source>it is compressed by a method other than Deflate</source>
   <translation>压缩方法不是 Deflate</translation>
  </message>
  <message>
   <source>it is empty</source>
   <translation>该列为空</translation>
  </message>
  <message>
   <source>it is nearly empty</source>
   <translation>它几乎是空的</translation>
  </message>
  <message>
   <source>it is read-only</source>
   <translation>文件是只读的</translation>
  </message>
  <message>
   <source>it lacks {name}</source>
   <translation>缺少 {name}</translation>
  </message>
  <message>
   <source>it looks like an ID</source>
   <translation>该列像是编号</translation>
  </message>
  <message>
   <source>it must be a finite number</source>
   <translation>必须是有限的数</translation>
  </message>
  <message>
   <source>it must be a whole number</source>
   <translation>必须是整数</translation>
  </message>
  <message>
   <source>it must be above {limit:g}</source>
   <translation>必须大于 {limit:g}</translation>
  </message>
  <message>
   <source>it must be at least {limit:g}</source>
   <translation>不能小于 {limit:g}</translation>
  </message>
  <message>
   <source>it must be at most {limit:g}</source>
   <translation>不能大于 {limit:g}</translation>
  </message>
  <message>
   <source>it must be below {limit:g}</source>
   <translation>必须小于 {limit:g}</translation>
  </message>
  <message>
   <source>it numbers the rows</source>
   <translation>该列是行号</translation>
  </message>
  <message>
   <source>its cells hold a spreadsheet's errors</source>
   <translation>该列是电子表格的错误值</translation>
  </message>
  <message>
   <source>its cells, such as “{text}”, are not plain numbers</source>
   <translation>其单元格（如“{text}”）不是普通数值</translation>
  </message>
  <message>
   <source>its folder does not exist</source>
   <translation>所在的文件夹不存在</translation>
  </message>
  <message>
   <source>keep</source>
   <translation>保留</translation>
  </message>
  <message>
   <source>kept</source>
   <translation>保留轮次</translation>
  </message>
  <message>
   <source>labels in “{name}”</source>
   <translation>“{name}”中的标记</translation>
  </message>
  <message>
   <source>last rows</source>
   <translation>最后的样本</translation>
  </message>
  <message>
   <source>latin</source>
   <translation>拉丁超立方</translation>
  </message>
  <message>
   <source>leaderboard</source>
   <translation>排行榜</translation>
  </message>
  <message>
   <source>least error</source>
   <translation>误差最小</translation>
  </message>
  <message>
   <source>lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>line {number} of {name}</source>
   <translation>{name} 的第 {number} 行</translation>
  </message>
  <message>
   <source>linear</source>
   <translation>线性</translation>
  </message>
  <message>
   <source>linear shortcut</source>
   <translation>线性直连</translation>
  </message>
  <message>
   <source>lines {lines}</source>
   <translation>第 {lines} 行</translation>
  </message>
  <message>
   <source>lines {lines} and {count:,} more</source>
   <translation>第 {lines} 行及另外 {count:,} 行</translation>
  </message>
  <message>
   <source>list of runs without results</source>
   <translation>尚无结果的试验清单</translation>
  </message>
  <message>
   <source>lm</source>
   <translation>lm</translation>
  </message>
  <message>
   <source>logistic</source>
   <translation>logistic</translation>
  </message>
  <message>
   <source>matrix-free</source>
   <translation>无矩阵法</translation>
  </message>
  <message>
   <source>mean</source>
   <translation>平均</translation>
  </message>
  <message>
   <source>minimum</source>
   <translation>极小点</translation>
  </message>
  <message>
   <source>missing</source>
   <translation>缺失</translation>
  </message>
  <message>
   <source>model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>momentum</source>
   <translation>momentum</translation>
  </message>
  <message>
   <source>more than chance</source>
   <translation>差距显著</translation>
  </message>
  <message>
   <source>negative</source>
   <translation>负</translation>
  </message>
  <message>
   <source>neuron {layer}.{number}</source>
   <translation>神经元 {layer}.{number}</translation>
  </message>
  <message>
   <source>new leader</source>
   <translation>领先者易位</translation>
  </message>
  <message>
   <source>no hidden layer</source>
   <translation>无隐层</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>none found</source>
   <translation>未找到</translation>
  </message>
  <message>
   <source>none missing</source>
   <translation>无缺失</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>numbers above 0</source>
   <translation>大于 0 的数</translation>
  </message>
  <message>
   <source>numbers between 0 and 1</source>
   <translation>0 与 1 之间的数</translation>
  </message>
  <message>
   <source>numbers between 0 and 100</source>
   <translation>0 与 100 之间的数</translation>
  </message>
  <message>
   <source>numbers from 0</source>
   <translation>不小于 0 的数</translation>
  </message>
  <message>
   <source>off</source>
   <translation>关</translation>
  </message>
  <message>
   <source>on</source>
   <translation>开</translation>
  </message>
  <message>
   <source>one of {count}</source>
   <translation>{count} 类之一</translation>
  </message>
  <message>
   <source>one step</source>
   <translation>单步预测</translation>
  </message>
  <message>
   <source>one step ahead</source>
   <translation>单步预测</translation>
  </message>
  <message>
   <source>only one</source>
   <translation>只有一段</translation>
  </message>
  <message>
   <source>optional</source>
   <translation>可选</translation>
  </message>
  <message>
   <source>orthogonal</source>
   <translation>正交表</translation>
  </message>
  <message>
   <source>output</source>
   <translation>输出文件</translation>
  </message>
  <message>
   <source>over</source>
   <translation>随</translation>
  </message>
  <message>
   <source>polak-ribiere</source>
   <translation>Polak-Ribière</translation>
  </message>
  <message>
   <source>positive</source>
   <translation>正</translation>
  </message>
  <message>
   <source>prior</source>
   <translation>先验</translation>
  </message>
  <message>
   <source>project</source>
   <translation>项目</translation>
  </message>
  <message>
   <source>rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>relu</source>
   <translation>relu</translation>
  </message>
  <message>
   <source>report</source>
   <translation>报告</translation>
  </message>
  <message>
   <source>row order</source>
   <translation>行的顺序</translation>
  </message>
  <message>
   <source>row {number} of the table</source>
   <translation>表格的第 {number} 行</translation>
  </message>
  <message>
   <source>row {row:,}</source>
   <translation>样本 {row:,}</translation>
  </message>
  <message>
   <source>rprop</source>
   <translation>rprop</translation>
  </message>
  <message>
   <source>sample</source>
   <translation>逐样本</translation>
  </message>
  <message>
   <source>scg</source>
   <translation>scg</translation>
  </message>
  <message>
   <source>score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>selected</source>
   <translation>已选</translation>
  </message>
  <message>
   <source>shrinking</source>
   <translation>递减</translation>
  </message>
  <message>
   <source>simulation</source>
   <translation>仿真</translation>
  </message>
  <message>
   <source>single</source>
   <translation>单精度</translation>
  </message>
  <message>
   <source>softmax</source>
   <translation>softmax</translation>
  </message>
  <message>
   <source>solver: {name}</source>
   <translation>求解器：{name}</translation>
  </message>
  <message>
   <source>square</source>
   <translation>平方</translation>
  </message>
  <message>
   <source>squared</source>
   <translation>平方</translation>
  </message>
  <message>
   <source>squared error</source>
   <translation>平方误差</translation>
  </message>
  <message>
   <source>steepest curvature</source>
   <translation>最大曲率</translation>
  </message>
  <message>
   <source>steepest descent</source>
   <translation>最速下降</translation>
  </message>
  <message>
   <source>structured JᵀJ</source>
   <translation>结构化 JᵀJ</translation>
  </message>
  <message>
   <source>such as -999; n.d.</source>
   <translation>如 -999; 未检出</translation>
  </message>
  <message>
   <source>suggested runs</source>
   <translation>推荐的试验</translation>
  </message>
  <message>
   <source>table of marks</source>
   <translation>成绩表</translation>
  </message>
  <message>
   <source>tanh</source>
   <translation>tanh</translation>
  </message>
  <message>
   <source>target</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>test file</source>
   <translation>测试文件</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>the calendar</source>
   <translation>日历</translation>
  </message>
  <message>
   <source>the first of {count} networks, which are averaged</source>
   <translation>参与平均的 {count} 个网络中的第一个</translation>
  </message>
  <message>
   <source>the latest rows</source>
   <translation>最新的样本</translation>
  </message>
  <message>
   <source>the second table</source>
   <translation>第二个表格</translation>
  </message>
  <message>
   <source>the table as it was</source>
   <translation>原先的表格</translation>
  </message>
  <message>
   <source>the test rows</source>
   <translation>测试集</translation>
  </message>
  <message>
   <source>the validation rows</source>
   <translation>验证集</translation>
  </message>
  <message>
   <source>these rows</source>
   <translation>这些样本</translation>
  </message>
  <message>
   <source>this run</source>
   <translation>本次训练</translation>
  </message>
  <message>
   <source>time</source>
   <translation>时间</translation>
  </message>
  <message>
   <source>to</source>
   <translation>到</translation>
  </message>
  <message>
   <source>took no step</source>
   <translation>未移动</translation>
  </message>
  <message>
   <source>trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>untouched plan</source>
   <translation>未改动的实验方案</translation>
  </message>
  <message>
   <source>up to {count} Gaussian bumps</source>
   <translation>至多 {count} 个高斯峰</translation>
  </message>
  <message>
   <source>up to {count} boosted rules</source>
   <translation>至多 {count} 条提升规则</translation>
  </message>
  <message>
   <source>up to {shown} neurons a layer</source>
   <translation>每层最多 {shown} 个神经元</translation>
  </message>
  <message>
   <source>validation_fraction must be at least 0 and below 1.</source>
   <translation>validation_fraction 必须不小于 0 且小于 1。</translation>
  </message>
  <message>
   <source>value</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>vlr</source>
   <translation>vlr</translation>
  </message>
  <message>
   <source>with</source>
   <translation>且</translation>
  </message>
  <message>
   <source>wrong</source>
   <translation>错分</translation>
  </message>
  <message>
   <source>y(t−1) is the value of y one step earlier. The shortcut takes every input straight to the output too, so the hidden neurons add only what a linear model misses.</source>
   <translation>y(t−1) 是 y 在前一步的值。直连把每个输入也直接送到输出，因此隐层神经元只补充线性模型遗漏的部分。</translation>
  </message>
  <message>
   <source>{algorithm} (this run)</source>
   <translation>{algorithm}（本次训练）</translation>
  </message>
  <message>
   <source>{algorithm} carries on from the present weights.</source>
   <translation>{algorithm} 将从当前权值继续训练。</translation>
  </message>
  <message>
   <source>{algorithm} gives up training error for smoothness, so picking the best weights needs validation rows.</source>
   <translation>{algorithm} 会牺牲训练误差来换取平滑，所以需要验证集才能挑出最好的权值。</translation>
  </message>
  <message>
   <source>{algorithm} judges each step by the error of all the rows, so it cannot take them a few at a time. Use blocks, or an algorithm such as adam.</source>
   <translation>{algorithm} 根据全部样本的误差评判每一步，所以不能每次只用少量样本。请使用分块方式，或 Adam 之类的算法。</translation>
  </message>
  <message>
   <source>{amount} epochs</source>
   <translation>{amount} 轮</translation>
  </message>
  <message>
   <source>{amount} passes</source>
   <translation>{amount} 遍</translation>
  </message>
  <message>
   <source>{choice} (suggested)</source>
   <translation>{choice}（建议）</translation>
  </message>
  <message>
   <source>{count:,} left out</source>
   <translation>已略去 {count:,} 行</translation>
  </message>
  <message>
   <source>{count:,} missing</source>
   <translation>缺失 {count:,} 个</translation>
  </message>
  <message>
   <source>{count:,} others</source>
   <translation>其他 {count:,} 个</translation>
  </message>
  <message>
   <source>{count:,} rows</source>
   <translation>{count:,} 个样本</translation>
  </message>
  <message>
   <source>{count:,} rows are ready; for more, copy a whole row downwards. Above each heading is its training range. Beyond it, predictions are guesses.</source>
   <translation>已备好 {count:,} 行；如需更多，请把一整行向下复制。每个表头上方是其训练范围，超出范围的预测只是猜测。</translation>
  </message>
  <message>
   <source>{count:,} weights</source>
   <translation>{count:,} 个权值</translation>
  </message>
  <message>
   <source>{count:,} weights take {size:,.1f} kB.</source>
   <translation>{count:,} 个权值占 {size:,.1f} kB。</translation>
  </message>
  <message>
   <source>{count:,} weights, with the interval's, take {size:,.1f} kB.</source>
   <translation>{count:,} 个权值（含预测区间的权值）占 {size:,.1f} kB。</translation>
  </message>
  <message>
   <source>{count:g} phases a second</source>
   <translation>每秒 {count:g} 个阶段</translation>
  </message>
  <message>
   <source>{counts} rows · {model}</source>
   <translation>{counts} 个样本 · {model}</translation>
  </message>
  <message>
   <source>{count} columns</source>
   <translation>{count} 列</translation>
  </message>
  <message>
   <source>{count} figures</source>
   <translation>{count} 位有效数字</translation>
  </message>
  <message>
   <source>{count} networks</source>
   <translation>{count} 个网络</translation>
  </message>
  <message>
   <source>{count} neurons</source>
   <translation>{count} 个神经元</translation>
  </message>
  <message>
   <source>{count} of other kinds</source>
   <translation>其他类型 {count} 个</translation>
  </message>
  <message>
   <source>{count} steps ahead</source>
   <translation>提前 {count} 步</translation>
  </message>
  <message>
   <source>{done} of {seeds} seeds</source>
   <translation>已完成 {done}/{seeds} 个种子</translation>
  </message>
  <message>
   <source>{epochs:,} epochs in {seconds:.3g} s</source>
   <translation>{epochs:,} 轮，用时 {seconds:.3g} 秒</translation>
  </message>
  <message>
   <source>{errors:,} errors × {weights:,} weights</source>
   <translation>{errors:,} 个误差 × {weights:,} 个权值</translation>
  </message>
  <message>
   <source>{error} at epoch {epoch}</source>
   <translation>第 {epoch} 轮达到 {error}</translation>
  </message>
  <message>
   <source>{file} would hide MATLAB's own function of that name, so rename it to {name}.m.</source>
   <translation>{file} 会遮蔽 MATLAB 的同名函数，请将其改名为 {name}.m。</translation>
  </message>
  <message>
   <source>{first}–{last} of {count:,}</source>
   <translation>{first}–{last}，共 {count:,} 个</translation>
  </message>
  <message>
   <source>{goal}, and also</source>
   <translation>{goal}，同时</translation>
  </message>
  <message>
   <source>{kind} has to define: {names}.</source>
   <translation>{kind} 必须定义：{names}。</translation>
  </message>
  <message>
   <source>{kind}, in two widths</source>
   <translation>{kind}，两种宽度</translation>
  </message>
  <message>
   <source>{kind}, on a root scale</source>
   <translation>{kind}，用方根尺度</translation>
  </message>
  <message>
   <source>{kind}, on log and root scales</source>
   <translation>{kind}，用对数和方根尺度</translation>
  </message>
  <message>
   <source>{kind}, on log scales</source>
   <translation>{kind}，用对数尺度</translation>
  </message>
  <message>
   <source>{kind}, with inputs screened</source>
   <translation>{kind}，输入经过筛选</translation>
  </message>
  <message>
   <source>{label} (diverged)</source>
   <translation>{label}（发散）</translation>
  </message>
  <message>
   <source>{leader} overtakes {passed} at a goal of about {goal:.2g}.</source>
   <translation>目标误差约为 {goal:.2g} 时，{leader} 超过 {passed}。</translation>
  </message>
  <message>
   <source>{left} of {count}</source>
   <translation>{left}/{count}</translation>
  </message>
  <message>
   <source>{low:.6g} to {high:.6g}</source>
   <translation>{low:.6g} 至 {high:.6g}</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <source>{measure} of a linear model</source>
   <translation>线性模型的 {measure}</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} 及另外 {count:,} 个</translation>
  </message>
  <message>
   <source>{names} gives “{target}” away by itself. If it is not known before the target is, the model will score well here and fail in use.</source>
   <translation>仅凭 {names} 就能得知“{target}”。如果它并非先于目标而已知，模型在这里得分会很高，实际使用时却会失效。</translation>
  </message>
  <message>
   <source>{names} hold one 1 a row, so together they name a class. Any of them that is an input gives the others away.</source>
   <translation>{names} 每行恰有一个 1，合起来表示一个类别。其中任何一列作为输入，都会泄露其余各列。</translation>
  </message>
  <message>
   <source>{names} is kept at {total:g}.</source>
   <translation>{names} 保持为 {total:g}。</translation>
  </message>
  <message>
   <source>{names} is {now:.4g} here, but always {total:g} in training.</source>
   <translation>{names} 在这里为 {now:.4g}，而在训练数据中始终为 {total:g}。</translation>
  </message>
  <message>
   <source>{names} must be {total:g}, but the limits allow only {least:g} to {most:g}.</source>
   <translation>{names} 必须为 {total:g}，但所设限制只允许 {least:g} 至 {most:g}。</translation>
  </message>
  <message>
   <source>{names} wins. {axis}: {amount}.</source>
   <translation>{names} 获胜。{axis}：{amount}。</translation>
  </message>
  <message>
   <source>{name} (generated)</source>
   <translation>{name}（生成）</translation>
  </message>
  <message>
   <source>{name} ({low:g} to {high:g})</source>
   <translation>{name}（{low:g} 至 {high:g}）</translation>
  </message>
  <message>
   <source>{name} = {value} has the lowest validation error.</source>
   <translation>{name} = {value} 时验证误差最低。</translation>
  </message>
  <message>
   <source>{name} has not changed.</source>
   <translation>{name} 没有变化。</translation>
  </message>
  <message>
   <source>{name} is not a plain array</source>
   <translation>{name} 不是普通数组</translation>
  </message>
  <message>
   <source>{name} on unseen rows: {score} (mean and standard deviation; {done} of {all} folds).</source>
   <translation>未见过的样本上的{name}：{score}（平均值和标准差；已完成 {done}/{all} 折）。</translation>
  </message>
  <message>
   <source>{name}() takes one value.</source>
   <translation>{name}() 只接受一个数值。</translation>
  </message>
  <message>
   <source>{name}() takes two or more values of one row.</source>
   <translation>{name}() 需要同一行中的两个或更多数值。</translation>
  </message>
  <message>
   <source>{name}, as remembered</source>
   <translation>{name}（记忆值）</translation>
  </message>
  <message>
   <source>{name}, in hours</source>
   <translation>{name}（小时）</translation>
  </message>
  <message>
   <source>{name}, measured</source>
   <translation>{name}（实测）</translation>
  </message>
  <message>
   <source>{name}, record after record</source>
   <translation>{name}（各段记录依次排列）</translation>
  </message>
  <message>
   <source>{name}. w²₃,₁ is in layer 2, to neuron 3, from 1.</source>
   <translation>{name}。w²₃,₁ 表示第 2 层中从 1 连到神经元 3 的权值。</translation>
  </message>
  <message>
   <source>{network} (all rows)</source>
   <translation>{network}（全部样本）</translation>
  </message>
  <message>
   <source>{network} (study)</source>
   <translation>{network}（对比试验）</translation>
  </message>
  <message>
   <source>{network} · {racer} (race)</source>
   <translation>{network} · {racer}（竞赛）</translation>
  </message>
  <message>
   <source>{neurons} after squashed inputs</source>
   <translation>{neurons}，输入经压缩</translation>
  </message>
  <message>
   <source>{neurons} after {knots} soft steps an input</source>
   <translation>{neurons}，每个输入先经 {knots} 个软阶跃</translation>
  </message>
  <message>
   <source>{neurons} on soft steps alone</source>
   <translation>{neurons}，仅基于软阶跃</translation>
  </message>
  <message>
   <source>{number} is too large.</source>
   <translation>{number} 太大。</translation>
  </message>
  <message>
   <source>{part} rows</source>
   <translation>{part}集</translation>
  </message>
  <message>
   <source>{prompt}: a number</source>
   <translation>{prompt}（数值）</translation>
  </message>
  <message>
   <source>{racers} racers are ready. Press Start.</source>
   <translation>{racers} 名选手已就绪，请按“开始”。</translation>
  </message>
  <message>
   <source>{racer} is now the current model.</source>
   <translation>{racer} 已设为当前模型。</translation>
  </message>
  <message>
   <source>{rows:,} more are left out, as a model has learnt from others of their group.</source>
   <translation>另有 {rows:,} 个样本未使用，因为某个模型学习过同组的其他样本。</translation>
  </message>
  <message>
   <source>{rows:,} rows are few for {weights:,} weights: the network can learn them by heart. Use fewer neurons, or Bayesian regularisation.</source>
   <translation>对 {weights:,} 个权值而言，{rows:,} 个样本太少：网络可以把它们死记下来。请减少神经元，或使用贝叶斯正则化。</translation>
  </message>
  <message>
   <source>{rows:,} rows of {signals:,} signals need {size:.1f} GB of memory, and {free:.1f} GB is free. Use fewer rows, or leave out categories that have many values.</source>
   <translation>{rows:,} 个样本、{signals:,} 路信号需要 {size:.1f} GB 内存，而可用内存为 {free:.1f} GB。请减少样本，或略去取值很多的类别列。</translation>
  </message>
  <message>
   <source>{rows:,} rows × {columns:,} columns</source>
   <translation>{rows:,} 行 × {columns:,} 列</translation>
  </message>
  <message>
   <source>{rows} RMSE {rmse:.3g}</source>
   <translation>{rows}集 RMSE {rmse:.3g}</translation>
  </message>
  <message>
   <source>{rows} R² {r2} · RMSE {rmse:.3g}</source>
   <translation>{rows}集 R² {r2} · RMSE {rmse:.3g}</translation>
  </message>
  <message>
   <source>{rows} accuracy {share:.1%}</source>
   <translation>{rows}集准确率 {share:.1%}</translation>
  </message>
  <message>
   <source>{rows} mean recall {share:.1%}</source>
   <translation>{rows}集平均召回率 {share:.1%}</translation>
  </message>
  <message>
   <source>{rows} rows cannot be cut into {folds} folds.</source>
   <translation>{rows} 个样本无法分成 {folds} 折。</translation>
  </message>
  <message>
   <source>{rows}, on the target's scale</source>
   <translation>{rows}（按目标的尺度）</translation>
  </message>
  <message>
   <source>{rows}, {manner}</source>
   <translation>{rows}（{manner}）</translation>
  </message>
  <message>
   <source>{runs:,} runs. Save them, fill in what you measure, and open the file to train.</source>
   <translation>共 {runs:,} 次试验。保存后填入测量结果，再打开该文件即可训练。</translation>
  </message>
  <message>
   <source>{scale} for “{name}”.</source>
   <translation>“{name}”采用{scale}。</translation>
  </message>
  <message>
   <source>{score} of “{name}”</source>
   <translation>“{name}”的 {score}</translation>
  </message>
  <message>
   <source>{sentence} (That is “{name}”, the worst of {count} targets.)</source>
   <translation>{sentence}（指“{name}”，它是 {count} 个目标中最差的。）</translation>
  </message>
  <message>
   <source>{share:.1f}% correct</source>
   <translation>准确率 {share:.1f}%</translation>
  </message>
  <message>
   <source>{share:.1f}% of each class on average</source>
   <translation>各类别平均正确率 {share:.1f}%</translation>
  </message>
  <message>
   <source>{share} %</source>
   <translation>{share} %</translation>
  </message>
  <message>
   <source>{shown:,} of the rows</source>
   <translation>其中 {shown:,} 个样本</translation>
  </message>
  <message>
   <source>{shown:,} of {all:,} outputs</source>
   <translation>{all:,} 个输出中的 {shown:,} 个</translation>
  </message>
  <message>
   <source>{shown:,} of {all:,} rows</source>
   <translation>{all:,} 个样本中的 {shown:,} 个</translation>
  </message>
  <message>
   <source>{shown:,} of {all:,} weights</source>
   <translation>{all:,} 个权值中的 {shown:,} 个</translation>
  </message>
  <message>
   <source>{shown} of the {all:,} steps tried are shown.</source>
   <translation>共尝试 {all:,} 步，显示其中 {shown} 步。</translation>
  </message>
  <message>
   <source>{sizes} neurons</source>
   <translation>隐层 {sizes}</translation>
  </message>
  <message>
   <source>{size} of memory</source>
   <translation>内存 {size}</translation>
  </message>
  <message>
   <source>{steps} steps</source>
   <translation>{steps} 步</translation>
  </message>
  <message>
   <source>{text} These aids have their part in it too: {aids}.</source>
   <translation>{text}以下辅助手段也参与其中：{aids}。</translation>
  </message>
  <message>
   <source>{value} lies far from the other values in {names} (cells: {count:,}). It may stand for a missing value.</source>
   <translation>{value} 远离 {names} 中的其他值（共 {count:,} 个单元格），可能代表缺失值。</translation>
  </message>
  <message>
   <source>{verdict} {method}</source>
   <translation>{verdict}{method}</translation>
  </message>
  <message>
   <source>β₁</source>
   <translation>β₁</translation>
  </message>
  <message>
   <source>β₂</source>
   <translation>β₂</translation>
  </message>
  <message>
   <source>μ = {mu} is rejected: error {before} → {after}</source>
   <translation>μ = {mu} 被拒绝：误差 {before} → {after}</translation>
  </message>
  <message>
   <source>μ = {mu} would pass: error {before} → {after}</source>
   <translation>μ = {mu} 可被接受：误差 {before} → {after}</translation>
  </message>
  <message>
   <source>μ accepted</source>
   <translation>被接受的 μ</translation>
  </message>
  <message>
   <source>μ ceiling</source>
   <translation>μ 上限</translation>
  </message>
  <message>
   <source>μ factor</source>
   <translation>μ 调整倍数</translation>
  </message>
  <message>
   <source>μ follows the gain ρ, the real fall in the error over the predicted one. A step that gains too little is bent along the valley before it is judged. A small λ may shrink the weights on an epoch's first try.</source>
   <translation>μ 随增益 ρ 调整，ρ 是误差的实际降幅与预测降幅之比。增益太小的一步，先顺着谷底弯曲，再作评判。每轮的第一次尝试中，一个很小的 λ 可能使权值收缩。</translation>
  </message>
  <message>
   <source>μ is divided by this after a good step, and multiplied by it after a bad one.</source>
   <translation>一步成功后 μ 除以此数，失败后乘以此数。</translation>
  </message>
  <message>
   <source>μ starts at this times the number of training rows.</source>
   <translation>μ 的初值为此数乘以训练样本数。</translation>
  </message>
  <message>
   <source>μ to try next</source>
   <translation>下一轮首先尝试的 μ</translation>
  </message>
  <message>
   <source>“{actual}” taken for “{predicted}”: {count:,} of {total:,}</source>
   <translation>“{actual}”被判为“{predicted}”：{total:,} 个中有 {count:,} 个</translation>
  </message>
  <message>
   <source>“{aid}” cannot be changed in mid-run.</source>
   <translation>训练中途不能更改“{aid}”。</translation>
  </message>
  <message>
   <source>“{cell}” in the column “{name}” is not a number.</source>
   <translation>“{name}”列中的“{cell}”不是数值。</translation>
  </message>
  <message>
   <source>“{name}.{setting}” has no effect in this mode. Set “{name}.mode” too.</source>
   <translation>“{name}.{setting}”在此方式下不起作用。请同时设置“{name}.mode”。</translation>
  </message>
  <message>
   <source>“{name}” and “{other}” move together (correlation {r:.3f}). The fit does not suffer, but their effects cannot be told apart.</source>
   <translation>“{name}”与“{other}”同步变化（相关系数 {r:.3f}）。拟合不受影响，但无法区分二者的作用。</translation>
  </message>
  <message>
   <source>“{name}” came from a file, so it is not known which rows it has learnt from.</source>
   <translation>“{name}”来自文件，无法知道它学习过哪些样本。</translation>
  </message>
  <message>
   <source>“{name}” cannot be an input, as it is a target or ignored.</source>
   <translation>“{name}”是目标或已被忽略，不能作为输入。</translation>
  </message>
  <message>
   <source>“{name}” cannot be both a target and ignored.</source>
   <translation>“{name}”不能既是目标又被忽略。</translation>
  </message>
  <message>
   <source>“{name}” cannot be imported. {why}</source>
   <translation>无法导入“{name}”。{why}</translation>
  </message>
  <message>
   <source>“{name}” cannot be the target: {reason}. To predict another column, name it with “{option}”.</source>
   <translation>“{name}”不能作为目标：{reason}。要预测其他列，请用“{option}”指定。</translation>
  </message>
  <message>
   <source>“{name}” cannot be {value}: {rule}.</source>
   <translation>“{name}”不能为 {value}：{rule}。</translation>
  </message>
  <message>
   <source>“{name}” cannot go beside the table. {cause}</source>
   <translation>“{name}”无法并入表格。{cause}</translation>
  </message>
  <message>
   <source>“{name}” does not hold times as it did in training.</source>
   <translation>“{name}”中的时间形式与训练时不同。</translation>
  </message>
  <message>
   <source>“{name}” does not suit the table as it is now.</source>
   <translation>“{name}”不适用于现在的表格。</translation>
  </message>
  <message>
   <source>“{name}” exists already. Replace it?</source>
   <translation>“{name}”已存在。要替换它吗？</translation>
  </message>
  <message>
   <source>“{name}” exists and is not an exported header. Choose another name.</source>
   <translation>“{name}”已存在，且不是导出的头文件。请换一个名称。</translation>
  </message>
  <message>
   <source>“{name}” has no category “{label}”. Choose from: {known}.</source>
   <translation>“{name}”没有类别“{label}”。可选：{known}。</translation>
  </message>
  <message>
   <source>“{name}” has no values in the training rows.</source>
   <translation>“{name}”在训练集中没有任何值。</translation>
  </message>
  <message>
   <source>“{name}” has only one class, so there is nothing to learn.</source>
   <translation>“{name}”只有一个类别，没有可学的内容。</translation>
  </message>
  <message>
   <source>“{name}” has the least error, but its lead over {others} could be chance.</source>
   <translation>“{name}”的误差最小，但它对 {others} 的领先可能出于偶然。</translation>
  </message>
  <message>
   <source>“{name}” has {count} different values; a category can have at most {most}.</source>
   <translation>“{name}”有 {count} 个不同的值；类别列最多只能有 {most} 个。</translation>
  </message>
  <message>
   <source>“{name}” holds a network but no rows. Use “lmbp import”.</source>
   <translation>“{name}”中有网络，但没有样本。请使用“lmbp import”。</translation>
  </message>
  <message>
   <source>“{name}” holds an infinite value.</source>
   <translation>“{name}”含有无穷大。</translation>
  </message>
  <message>
   <source>“{name}” holds no labels such as train and test.</source>
   <translation>“{name}”中没有 train、test 之类的标签。</translation>
  </message>
  <message>
   <source>“{name}” holds no matrix, series or table.</source>
   <translation>“{name}”中没有矩阵、序列或表格。</translation>
  </message>
  <message>
   <source>“{name}” holds no times.</source>
   <translation>“{name}”中没有时间。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, and “{text}” is not one. Write it as in 1234.5.</source>
   <translation>“{name}”是数值列，而“{text}”不是数。请按 1234.5 的形式书写。</translation>
  </message>
  <message>
   <source>“{name}” holds words, so compare it with = or !=.</source>
   <translation>“{name}”是文字，请用 = 或 != 比较。</translation>
  </message>
  <message>
   <source>“{name}” holds words, so it must be the only target, to classify.</source>
   <translation>“{name}”含有文字，所以只能作为唯一的目标，用于分类。</translation>
  </message>
  <message>
   <source>“{name}” is an input of this model. Limit its range, or make it a target and train again.</source>
   <translation>“{name}”是此模型的输入。请限定它的范围，或将它设为目标后重新训练。</translation>
  </message>
  <message>
   <source>“{name}” is an input or a target, so it cannot weigh rows.</source>
   <translation>“{name}”是输入或目标，不能用作样本权重。</translation>
  </message>
  <message>
   <source>“{name}” is damaged, or is not a MATLAB file.</source>
   <translation>“{name}”已损坏，或不是 MATLAB 文件。</translation>
  </message>
  <message>
   <source>“{name}” is held outside its training range, {low:g} to {high:g}.</source>
   <translation>“{name}”被固定在其训练范围（{low:g} 至 {high:g}）之外。</translation>
  </message>
  <message>
   <source>“{name}” is in {given} here, but the model was trained on {unit}. Convert it first.</source>
   <translation>这里“{name}”的单位是 {given}，而训练模型时是 {unit}。请先换算。</translation>
  </message>
  <message>
   <source>“{name}” is kept within its training range, {low:g} to {high:g}.</source>
   <translation>“{name}”被限制在其训练范围（{low:g} 至 {high:g}）之内。</translation>
  </message>
  <message>
   <source>“{name}” is missing.</source>
   <translation>缺少“{name}”。</translation>
  </message>
  <message>
   <source>“{name}” is never “{label}”.</source>
   <translation>“{name}”中没有“{label}”。</translation>
  </message>
  <message>
   <source>“{name}” is not an input: {reason}.</source>
   <translation>“{name}”不作为输入：{reason}。</translation>
  </message>
  <message>
   <source>“{name}” is not one of the model's inputs of numbers.</source>
   <translation>“{name}”不是模型的数值输入。</translation>
  </message>
  <message>
   <source>“{name}” is the best, by more than chance.</source>
   <translation>“{name}”最好，且差距显著。</translation>
  </message>
  <message>
   <source>“{name}” is the class with the highest score</source>
   <translation>“{name}”取得分最高的类别</translation>
  </message>
  <message>
   <source>“{name}” is the time, as {number}</source>
   <translation>“{name}”是时间，表示为 {number}</translation>
  </message>
  <message>
   <source>“{name}” is used by {names}.</source>
   <translation>“{name}”正被 {names} 使用。</translation>
  </message>
  <message>
   <source>“{name}” is worked out by a formula.</source>
   <translation>“{name}”由公式算出。</translation>
  </message>
  <message>
   <source>“{name}” is worked out from the target “{target}”, so it cannot be an input.</source>
   <translation>“{name}”由目标“{target}”算出，因此不能作为输入。</translation>
  </message>
  <message>
   <source>“{name}” is {formula}.</source>
   <translation>“{name}”等于 {formula}。</translation>
  </message>
  <message>
   <source>“{name}” mixes numbers with words (“{text}” on line {line}), so each value is a category.</source>
   <translation>“{name}”中既有数字又有文字（第 {line} 行的“{text}”），因此每个值都作为一个类别。</translation>
  </message>
  <message>
   <source>“{name}” needs a number, such as 10, 0.5 or 1e-7.</source>
   <translation>“{name}”需要一个数，如 10、0.5 或 1e-7。</translation>
  </message>
  <message>
   <source>“{name}” needs at least 3 values to split by.</source>
   <translation>“{name}”至少要有 3 个不同的值才能用于划分。</translation>
  </message>
  <message>
   <source>“{name}” needs one value, or a lowest and a highest.</source>
   <translation>“{name}”需要一个值，或一个下限和一个上限。</translation>
  </message>
  <message>
   <source>“{name}” now divides the rows, so it is no longer an input.</source>
   <translation>“{name}”现在用于划分样本，不再是输入。</translation>
  </message>
  <message>
   <source>“{name}” on line {line} is corrected to {text}.</source>
   <translation>第 {line} 行的“{name}”已更正为 {text}。</translation>
  </message>
  <message>
   <source>“{name}” repeats “{other}”.</source>
   <translation>“{name}”与“{other}”重复。</translation>
  </message>
  <message>
   <source>“{name}” says which part each row is in.</source>
   <translation>“{name}”指明了每个样本属于哪个部分。</translation>
  </message>
  <message>
   <source>“{name}” should hold numbers, but holds words.</source>
   <translation>“{name}”应为数值，却含有文字。</translation>
  </message>
  <message>
   <source>“{name}” takes only the values {values}. It is fitted as a quantity; if the numbers name classes, classify instead.</source>
   <translation>“{name}”只取 {values} 这几个值。现在把它当作数量来拟合；如果这些数字代表类别，请改为分类。</translation>
  </message>
  <message>
   <source>“{old}” is renamed “{new}”.</source>
   <translation>“{old}”已改名为“{new}”。</translation>
  </message>
  <message>
   <source>“{one}” and “{other}” do not predict the same thing.</source>
   <translation>“{one}”和“{other}”预测的对象不同。</translation>
  </message>
  <message>
   <source>“{option}” is for a network with delays. Add “{delays}”.</source>
   <translation>“{option}”用于带延迟的网络。请加上“{delays}”。</translation>
  </message>
  <message>
   <source>“{option}” is only for: {formats}.</source>
   <translation>“{option}”只适用于：{formats}。</translation>
  </message>
  <message>
   <source>“{option}” must be a whole number from 0.</source>
   <translation>“{option}”必须是不小于 0 的整数。</translation>
  </message>
  <message>
   <source>“{option}” must be a whole number from 1 to {most:,}.</source>
   <translation>“{option}”必须是 1 到 {most:,} 的整数。</translation>
  </message>
  <message>
   <source>“{option}” must be a whole number from 1.</source>
   <translation>“{option}”必须是不小于 1 的整数。</translation>
  </message>
  <message>
   <source>“{option}” needs NAME=VALUE, not “{text}”.</source>
   <translation>“{option}”需要“名称=值”的形式，而不是“{text}”。</translation>
  </message>
  <message>
   <source>“{option}” needs a model to write: add “{out}”.</source>
   <translation>“{option}”需要写出一个模型：请加上“{out}”。</translation>
  </message>
  <message>
   <source>“{option}” needs a saved project.</source>
   <translation>“{option}”需要已保存的项目。</translation>
  </message>
  <message>
   <source>“{part}” does not agree with the rest</source>
   <translation>“{part}”与其余部分不一致</translation>
  </message>
  <message>
   <source>“{path}” cannot be read: {reason}.</source>
   <translation>无法读取“{path}”：{reason}。</translation>
  </message>
  <message>
   <source>“{path}” cannot be replaced. If it is open in Excel or another program, close it there.</source>
   <translation>无法替换“{path}”。如果它已在 Excel 或其他程序中打开，请先在那里关闭。</translation>
  </message>
  <message>
   <source>“{path}” exists and is not an earlier {kind}, so it is not overwritten. Choose another name, or add {option}.</source>
   <translation>“{path}”已存在，且不是先前的{kind}，因此未被覆盖。请另选名称，或加上 {option}。</translation>
  </message>
  <message>
   <source>“{path}” holds a model but no data. Give a table or a saved project.</source>
   <translation>“{path}”中只有模型，没有数据。请给出表格或已保存的项目。</translation>
  </message>
  <message>
   <source>“{path}” is a folder, not a file.</source>
   <translation>“{path}”是文件夹，不是文件。</translation>
  </message>
  <message>
   <source>“{path}” is damaged, or is not an LMBP Studio file: {cause}.</source>
   <translation>“{path}”已损坏，或不是 LMBP Studio 文件：{cause}。</translation>
  </message>
  <message>
   <source>“{path}” is not a file.</source>
   <translation>“{path}”不是文件。</translation>
  </message>
  <message>
   <source>“{path}” is past the limits of a project: {count:,} names and settings.</source>
   <translation>“{path}”超出了项目的上限：名称和设置 {count:,} 项。</translation>
  </message>
  <message>
   <source>“{path}” is past the limits of a project: {size} GB in all, {document} MB of names and settings, and {members:,} arrays.</source>
   <translation>“{path}”超出了项目的上限：总计 {size} GB，名称和设置 {document} MB，数组 {members:,} 个。</translation>
  </message>
  <message>
   <source>“{path}” keeps several models, which would be lost. Train that project into itself, or add “{option}”.</source>
   <translation>“{path}”保留了多个模型，它们将会丢失。请从该项目训练并存回其中，或加上“{option}”。</translation>
  </message>
  <message>
   <source>“{path}” needs {size:.1f} GB of memory, and {free:.1f} GB is free.</source>
   <translation>“{path}”需要 {size:.1f} GB 内存，而可用内存为 {free:.1f} GB。</translation>
  </message>
  <message>
   <source>“{path}” unpacks to more than {times} times its size, which is past the limit.</source>
   <translation>“{path}”解压后超过原大小的 {times} 倍，超出了上限。</translation>
  </message>
  <message>
   <source>“{path}” was made with somebody's own algorithm or aid. To open it, first pass that to lmbp_gui.register in Python. Predicting and exporting do not need it. {cause}</source>
   <translation>“{path}”是用自定义的算法或辅助方法制作的。要打开它，请先在 Python 中将其传给 lmbp_gui.register。预测和导出不需要这一步。{cause}</translation>
  </message>
  <message>
   <source>“{path}” was saved by a newer version of LMBP Studio (format {version}; this one reads up to {known}). Update LMBP Studio to open it.</source>
   <translation>“{path}”由较新版本的 LMBP Studio 保存（格式 {version}；本版本最高支持 {known}）。请更新 LMBP Studio 后再打开。</translation>
  </message>
  <message>
   <source>“{target}” is a product or ratio of {names}. If they are not known before the target is, they give it away; if they are, no network is needed.</source>
   <translation>“{target}”是{names}的乘积或比值。如果它们不能先于目标得知，就会泄露目标；如果能，就不需要网络。</translation>
  </message>
  <message>
   <source>“{target}” is a weighted sum of {names}. If they are not known before the target is, they give it away; if they are, no network is needed.</source>
   <translation>“{target}”是 {names} 的加权和。如果它们并非先于目标而已知，就泄露了目标；如果已知，则不需要网络。</translation>
  </message>
  <message>
   <source>“{target}” is worked out from {names} alone, so no network is needed. Ignore any that is not known beforehand.</source>
   <translation>“{target}”仅由 {names} 算出，因此不需要网络。请忽略其中事先未知的列。</translation>
  </message>
  <message>
   <source>“{text}” cannot be read here. Join columns and numbers with + - * / ^, and put an odd name in quotes.</source>
   <translation>此处无法识别“{text}”。请用 + - * / ^ 连接列和数字，特殊的列名请加引号。</translation>
  </message>
  <message>
   <source>“{text}” is a label</source>
   <translation>“{text}”是类别标签</translation>
  </message>
  <message>
   <source>“{text}” is not a number.</source>
   <translation>“{text}”不是数值。</translation>
  </message>
  <message>
   <source>✓ Right.</source>
   <translation>✓ 正确。</translation>
  </message>
  <message>
   <source>✗ Not quite.</source>
   <translation>✗ 不对。</translation>
  </message>
 </context>
</TS>
