<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Identify</name>
    <message>
        <source>poor: %1</source>
        <translation>质量差：%1</translation>
    </message>
    <message>
        <source>too short to judge</source>
        <translation>太短，无法判断</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unknown (a guess: %1)</source>
        <translation>未知（猜测：%1）</translation>
    </message>
    <message>
        <source>watching…</source>
        <translation>观察中…</translation>
    </message>
</context>
<context>
    <name>MatchBoard</name>
    <message>
        <source>A bar shows how alike two walks are. Only past the white mark is a name given.</source>
        <translation>分数条表示两段行走的相似程度，超过白色标记才给出姓名。</translation>
    </message>
    <message>
        <source>Amble names people by their outline and movement as they walk, never by their face.</source>
        <translation>Amble 依据行走时的轮廓和动作识别人员，从不使用人脸。</translation>
    </message>
    <message>
        <source>Each colour is a direction in which a part of the body moves. White is still.</source>
        <translation>每种颜色代表身体部位的一个运动方向，白色表示静止。</translation>
    </message>
    <message>
        <source>Waiting for someone to walk by…</source>
        <translation>等待有人走过…</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>%1
Frames %2 to %3</source>
        <translation>%1
第 %2 至 %3 帧</translation>
    </message>
    <message>
        <source>A paper&apos;s experiment</source>
        <translation>论文实验</translation>
    </message>
    <message>
        <source>Amble finds and outlines people best with Yolo-Fastest and MediaPipe&apos;s pose network, about 4 MB together. They come from their makers, and are checked by their checksums. Nothing of yours is sent.</source>
        <translation>借助 Yolo-Fastest 和 MediaPipe 的姿态网络（共约 4 MB），Amble 能更好地检测行人并提取轮廓。它们来自原作者，并经过校验和验证。不会发送您的任何数据。</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>其他姓名</translation>
    </message>
    <message>
        <source>Arrays or pictures of each walk, with a table of labels. Embeddings are the latest run&apos;s.</source>
        <translation>每个行走片段的数组或图片，附标签表。嵌入向量取自最近一次运行。</translation>
    </message>
    <message>
        <source>As each recipe says</source>
        <translation>按各方案的设置</translation>
    </message>
    <message>
        <source>Boxes. It cannot hold %1.</source>
        <translation>边框。无法保存%1。</translation>
    </message>
    <message>
        <source>Choose a person</source>
        <translation>选择一个人</translation>
    </message>
    <message>
        <source>Choose a video of each person</source>
        <translation>为每个人选择一个视频</translation>
    </message>
    <message>
        <source>Classes that are people</source>
        <translation>表示人的类别</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare recipes</source>
        <translation>比较方案</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1, with its weights and scores? This cannot be undone.</source>
        <translation>删除 %1 及其权重和分数？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>删除运行…</translation>
    </message>
    <message>
        <source>Delete those runs too</source>
        <translation>同时删除这些运行</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download two small models?</source>
        <translation>下载两个小模型？</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Each should show one person, from head to foot, walking for a few seconds. A video without a name is left out.</source>
        <translation>每个视频应从头到脚显示一个人行走几秒钟。未填姓名的视频将被跳过。</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>注册 %1</translation>
    </message>
    <message>
        <source>Enrolled walks</source>
        <translation>已注册的行走片段</translation>
    </message>
    <message>
        <source>Enrolled walks of %1</source>
        <translation>%1 已注册的行走片段</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Find it by name</source>
        <translation>按名称查找</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>For example windows.length=15,25,30</source>
        <translation>例如 windows.length=15,25,30</translation>
    </message>
    <message>
        <source>Forget a person</source>
        <translation>抹除某人</translation>
    </message>
    <message>
        <source>Forget for good</source>
        <translation>永久抹除</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>不下载，继续</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Import boxes</source>
        <translation>导入边框</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Importing boxes</source>
        <translation>正在导入边框</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No run was trained on them.</source>
        <translation>没有运行用此人训练过。</translation>
    </message>
    <message>
        <source>None: one test side</source>
        <translation>无：只用一个测试集</translation>
    </message>
    <message>
        <source>None: the recipes below</source>
        <translation>无：使用下列方案</translation>
    </message>
    <message>
        <source>None: the split under Data</source>
        <translation>无：使用“数据”中的划分</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove enrolled walks</source>
        <translation>移除已注册的行走片段</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename enrolled walks</source>
        <translation>重命名已注册的行走片段</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Rename the run…</source>
        <translation>重命名运行…</translation>
    </message>
    <message>
        <source>Replace tracks that I edited</source>
        <translation>替换我编辑过的轨迹</translation>
    </message>
    <message>
        <source>The boxes take the place of the video&apos;s tracks, and its labels stay. This cannot be undone.</source>
        <translation>这些边框将取代视频的轨迹，标签保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>The files count frames from</source>
        <translation>文件的帧号起始于</translation>
    </message>
    <message>
        <source>The paper&apos;s figures and ours</source>
        <translation>论文的数字与我们的数字</translation>
    </message>
    <message>
        <source>The text keeps its size, so a smaller figure has larger letters in print.</source>
        <translation>文字大小不变，因此图表越小，印刷出的文字越大。</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Their walks, labels, cached data and gallery entries are erased. This cannot be undone. Their video files stay where they are.</source>
        <translation>此人的行走片段、标签、缓存数据和底库条目将被抹除，且无法撤销。视频文件仍留在原处。</translation>
    </message>
    <message>
        <source>These runs were trained on them, and their weights stay: %1.</source>
        <translation>以下运行用此人训练过，其权重将保留：%1。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变化的设置</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>What the format or the names say</source>
        <translation>依格式或文件名而定</translation>
    </message>
    <message>
        <source>Who walks in each video?</source>
        <translation>每个视频中是谁在走？</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>With the frames</source>
        <translation>包含帧图像</translation>
    </message>
    <message>
        <source>person, pedestrian; * for all</source>
        <translation>person, pedestrian；* 表示全部</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>QTabWidget</name>
    <message>
        <source>Show: %1</source>
        <translation>显示：%1</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>A stricter check accepts fewer wrong names, and fewer right ones. The nearer the curve is to the top left, the better.</source>
        <translation>核验越严格，接受的错误名字越少，正确名字也越少。曲线越靠近左上角越好。</translation>
    </message>
    <message>
        <source>Amble was shown %1 test walks and asked for the “%2” of each, out of %3. Its first answer was right for %4 of them, and the right answer was among its first five for %5. Always giving the commonest answer would be right for %6.</source>
        <translation>Amble 看了 %1 个测试片段，并从 %3 个选项中判断每个片段的“%2”。首选答案正确的占 %4，正确答案在前五名内的占 %5。若总是回答最常见的答案，正确率为 %6。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Checking a claimed name</source>
        <translation>核验声称的身份</translation>
    </message>
    <message>
        <source>Each probe is matched to one other view at a time. Published figures are others&apos; results, and were not measured here.</source>
        <translation>每个查询样本每次只与另一个视角匹配。已发表的数字是他人的结果，并非在此测得。</translation>
    </message>
    <message>
        <source>Each row holds the walks that truly belong to one name. Blue cells are right answers, and orange cells are mistakes.</source>
        <translation>每行是真正属于某个名字的行走片段。蓝色格表示正确，橙色格表示错误。</translation>
    </message>
    <message>
        <source>How often the right answer is among the first few.</source>
        <translation>正确答案排在前几名的比例。</translation>
    </message>
    <message>
        <source>How this was measured</source>
        <translation>测量方法</translation>
    </message>
    <message>
        <source>Precision is how often a name was right when it was given. Recall is how many of its walks got it.</source>
        <translation>精确率是给出某名字时正确的比例。召回率是该名字的片段中被认出的比例。</translation>
    </message>
    <message>
        <source>Rank-1 across views: %1</source>
        <translation>跨视角 Rank-1：%1</translation>
    </message>
    <message>
        <source>Recognition by gait: %1</source>
        <translation>步态识别：%1</translation>
    </message>
    <message>
        <source>Scores for each name</source>
        <translation>各名字的得分</translation>
    </message>
    <message>
        <source>The project&apos;s walks or labels have changed since this run.</source>
        <translation>此次运行之后，项目的行走片段或标签已有变动。</translation>
    </message>
    <message>
        <source>Who was taken for whom</source>
        <translation>谁被认成了谁</translation>
    </message>
    <message>
        <source>With more guesses</source>
        <translation>允许多猜几次</translation>
    </message>
    <message>
        <source>With the probe&apos;s own view allowed</source>
        <translation>允许查询样本自身的视角</translation>
    </message>
    <message>
        <source>With this many walks, the true rate for such recordings probably lies between %1 and %2. These figures do not tell how it would do with other cameras, places or people.</source>
        <translation>按此片段数量，同类录像上的真实比率很可能在 %1 到 %2 之间。这些数字不代表它在其他摄像机、地点或人群上的表现。</translation>
    </message>
</context>
<context>
    <name>WalkerCard</name>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Enrolled people who walk most alike</source>
        <translation>步态最相近的已注册人员</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.</source>
        <translation>尚未注册任何人。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Walker %1</source>
        <translation>行人 %1</translation>
    </message>
    <message>
        <source>Walker %1, gone</source>
        <translation>行人 %1（已离开）</translation>
    </message>
</context>
<context>
    <name>amble::AnnotatePage</name>
    <message>
        <source>Compare two flow settings</source>
        <translation>比较两种光流设置</translation>
    </message>
    <message>
        <source>Drop videos or folders of frames here, or choose them.</source>
        <translation>将视频或帧文件夹拖到此处，或手动选择。</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>末帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>No videos yet</source>
        <translation>还没有视频</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加快播放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>减慢播放</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Show or hide the extraction settings</source>
        <translation>显示或隐藏提取设置</translation>
    </message>
    <message>
        <source>Show or hide the list of tracks</source>
        <translation>显示或隐藏轨迹列表</translation>
    </message>
    <message>
        <source>Ten frames back</source>
        <translation>后退十帧</translation>
    </message>
    <message>
        <source>Ten frames on</source>
        <translation>前进十帧</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走片段</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to the selected person</source>
        <translation>缩放到所选的人</translation>
    </message>
</context>
<context>
    <name>amble::CacheLabel</name>
    <message>
        <source>Cache: %1</source>
        <translation>缓存：%1</translation>
    </message>
    <message>
        <source>Data that Amble can compute again. What nothing uses any more is dropped.</source>
        <translation>Amble 可以重新计算的数据。不再使用的部分会被删除。</translation>
    </message>
</context>
<context>
    <name>amble::Clips</name>
    <message>
        <source>The video cannot be read</source>
        <translation>无法读取该视频</translation>
    </message>
</context>
<context>
    <name>amble::CommandList</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Type to search, then press Enter</source>
        <translation>输入以搜索，然后按回车</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>amble::ConfusionView</name>
    <message numerus="yes">
        <source>%n walk(s) of %1 predicted as %2</source>
        <translation>
            <numerusform>%1 的 %n 个行走片段被预测为 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>没有错误。</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>未评分</translation>
    </message>
</context>
<context>
    <name>amble::DatasetPage</name>
    <message>
        <source>Counts and split</source>
        <translation>计数与划分</translation>
    </message>
    <message>
        <source>Drop videos or folders of frames here, or choose them.</source>
        <translation>将视频或帧文件夹拖到此处，或手动选择。</translation>
    </message>
    <message>
        <source>Extraction finds the people in your videos and cuts their tracks into walks.</source>
        <translation>提取会找出视频中的人，并把他们的轨迹切分成行走片段。</translation>
    </message>
    <message>
        <source>No videos yet</source>
        <translation>还没有视频</translation>
    </message>
    <message>
        <source>No walks yet</source>
        <translation>还没有行走片段</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Views of the data set</source>
        <translation>数据集视图</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
</context>
<context>
    <name>amble::Document</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n 个视频</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n video(s).</source>
        <translation>
            <numerusform>已添加 %n 个视频。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the flow method</source>
        <translation>选择光流方法</translation>
    </message>
    <message>
        <source>Choose the source of silhouettes</source>
        <translation>选择剪影来源</translation>
    </message>
    <message>
        <source>Deleted the runs %1.</source>
        <translation>已删除运行 %1。</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message numerus="yes">
        <source>Enrolled %n walk(s).</source>
        <translation>
            <numerusform>已注册 %n 个行走片段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n walk(s) and their gallery entries.</source>
        <translation>
            <numerusform>已抹除 %n 个行走片段及其底库条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude walks</source>
        <translation>排除片段</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n video(s).</source>
        <translation>
            <numerusform>已导出 %n 个视频。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Extracted with %1: %n walk(s).</source>
        <translation>
            <numerusform>已用 %1 提取：%n 个行走片段。</numerusform>
        </translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在提取</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>正在抹除</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n track(s).</source>
        <translation>
            <numerusform>已导入 %n 条轨迹。</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Include walks</source>
        <translation>恢复片段</translation>
    </message>
    <message numerus="yes">
        <source>Label %n walk(s)</source>
        <translation>
            <numerusform>标注 %n 个片段</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is now the run %1.</source>
        <translation>该模型现为运行 %1。</translation>
    </message>
    <message>
        <source>These runs were trained on them: %1.</source>
        <translation>以下运行用此人训练过：%1。</translation>
    </message>
    <message>
        <source>Trained %1 on everything, so it has no score.</source>
        <translation>%1 使用全部数据训练，因此没有分数。</translation>
    </message>
    <message>
        <source>Trained %1. Its scores are in Evaluate.</source>
        <translation>%1 已训练完成，得分见“评估”。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>amble::EvaluatePage</name>
    <message>
        <source>Among five (rank-5)</source>
        <translation>前五命中（Rank-5）</translation>
    </message>
    <message>
        <source>Ask the classifier</source>
        <translation>使用分类器</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export a report (HTML or PDF)…</source>
        <translation>导出报告（HTML 或 PDF）…</translation>
    </message>
    <message>
        <source>Export every walk&apos;s result (CSV)…</source>
        <translation>导出每个片段的结果（CSV）…</translation>
    </message>
    <message>
        <source>Export this plot (PNG, SVG or PDF)…</source>
        <translation>导出此图（PNG、SVG 或 PDF）…</translation>
    </message>
    <message>
        <source>Export this table (CSV)…</source>
        <translation>导出此表（CSV）…</translation>
    </message>
    <message>
        <source>Gallery: the training walks, or a condition such as sequence=01..04</source>
        <translation>底库：训练片段，或条件，如 sequence=01..04</translation>
    </message>
    <message>
        <source>How walks are named</source>
        <translation>片段的识别方式</translation>
    </message>
    <message>
        <source>Match to a gallery</source>
        <translation>与底库比对</translation>
    </message>
    <message>
        <source>No finished run yet</source>
        <translation>还没有完成的运行</translation>
    </message>
    <message>
        <source>Rank-1, other views</source>
        <translation>Rank-1，其他视角</translation>
    </message>
    <message>
        <source>Rank-1, own view allowed</source>
        <translation>Rank-1，含相同视角</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Right first time (rank-1)</source>
        <translation>首选命中（Rank-1）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>测试片段</translation>
    </message>
    <message>
        <source>Train a recipe, and its scores and mistakes show here.</source>
        <translation>训练一个方案后，其得分和错误会显示在这里。</translation>
    </message>
    <message>
        <source>Walks of the gallery</source>
        <translation>底库中的片段</translation>
    </message>
    <message>
        <source>Walks or labels have changed since this run. Train again to see the effect.</source>
        <translation>此次运行之后片段或标签已有变动。重新训练以查看效果。</translation>
    </message>
    <message>
        <source>chance is %1</source>
        <translation>随机水平为 %1</translation>
    </message>
    <message>
        <source>likely %1 to %2</source>
        <translation>很可能在 %1 到 %2</translation>
    </message>
</context>
<context>
    <name>amble::ExtractionPanel</name>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Extract all with these settings</source>
        <translation>用这些设置提取全部</translation>
    </message>
    <message>
        <source>Extract this video</source>
        <translation>提取此视频</translation>
    </message>
    <message>
        <source>It comes from its makers, and is checked by its checksum. Nothing of yours is sent.</source>
        <translation>它来自其作者，并经校验和验证。不会发送您的任何数据。</translation>
    </message>
    <message>
        <source>Preview, in white: %1 found in this frame.</source>
        <translation>预览（白色）：此帧中找到 %1 个。</translation>
    </message>
    <message>
        <source>Your labels and edits are kept. The margin changes only for all videos at once.</source>
        <translation>您的标签和编辑会保留。边距只能对所有视频同时更改。</translation>
    </message>
</context>
<context>
    <name>amble::Filmstrip</name>
    <message>
        <source>%1 steps of %2×%3×%4</source>
        <translation>%1 步，每步 %2×%3×%4</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>已丢弃：%1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Regions of the selected walk</source>
        <translation>所选片段的区域</translation>
    </message>
    <message>
        <source>⇆ Mirrored: left and right swap colours</source>
        <translation>⇆ 已镜像：左右颜色互换</translation>
    </message>
</context>
<context>
    <name>amble::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
</context>
<context>
    <name>amble::IdentifyPage</name>
    <message>
        <source>%1 dropped</source>
        <translation>丢弃 %1 帧</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 帧/秒</translation>
    </message>
    <message>
        <source>%1 is the video that is being watched. Choose another name.</source>
        <translation>%1 是正在观察的视频。请换一个名称。</translation>
    </message>
    <message>
        <source>A camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>A stream…</source>
        <translation>视频流…</translation>
    </message>
    <message>
        <source>A video file…</source>
        <translation>视频文件…</translation>
    </message>
    <message>
        <source>Blur people</source>
        <translation>模糊人物</translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation>关闭来源</translation>
    </message>
    <message>
        <source>Drop a video here, or choose a video, camera or stream.</source>
        <translation>将视频拖到此处，或选择视频、摄像头或视频流。</translation>
    </message>
    <message>
        <source>Drop a video of each person here, and type their names. Then drop another video, and see them named.</source>
        <translation>将每个人的视频拖到这里并输入姓名。然后再拖入一个视频，即可看到识别结果。</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>注册 %1</translation>
    </message>
    <message>
        <source>Enrol all labelled people</source>
        <translation>注册所有已标注的人</translation>
    </message>
    <message>
        <source>Enrol from a video of each person…</source>
        <translation>用每个人的视频注册…</translation>
    </message>
    <message>
        <source>Enrolled track %1 as %2.</source>
        <translation>已将轨迹 %1 注册为 %2。</translation>
    </message>
    <message>
        <source>Export the video…</source>
        <translation>导出视频…</translation>
    </message>
    <message>
        <source>Exporting the video</source>
        <translation>正在导出视频</translation>
    </message>
    <message>
        <source>Five seconds back</source>
        <translation>后退五秒</translation>
    </message>
    <message>
        <source>Five seconds on</source>
        <translation>前进五秒</translation>
    </message>
    <message>
        <source>Its address, such as rtsp://camera.local/live</source>
        <translation>地址，如 rtsp://camera.local/live</translation>
    </message>
    <message>
        <source>None is plugged in</source>
        <translation>未连接摄像头</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>重新播放</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>视频中的位置</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Press Esc, and choose a video, camera or stream.</source>
        <translation>请按 Esc，然后选择视频、摄像头或视频流。</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>State of the source</source>
        <translation>来源状态</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>Watch a stream</source>
        <translation>观察视频流</translation>
    </message>
    <message>
        <source>Watch a video</source>
        <translation>观察视频</translation>
    </message>
    <message>
        <source>With the matches beside it</source>
        <translation>在旁边显示匹配结果</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>starter · needs no training</source>
        <translation>starter · 无需训练</translation>
    </message>
</context>
<context>
    <name>amble::ImportDialog</name>
    <message numerus="yes">
        <source>%n video(s) found</source>
        <translation>
            <numerusform>找到 %n 个视频</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add videos</source>
        <translation>添加视频</translation>
    </message>
    <message>
        <source>Add videos, archives, or folders that hold videos, frames or silhouettes.</source>
        <translation>添加视频、压缩包，或含有视频、帧或剪影的文件夹。</translation>
    </message>
    <message>
        <source>Add videos…</source>
        <translation>添加视频…</translation>
    </message>
    <message>
        <source>As the file, seqinfo.ini or the layout says; else 25</source>
        <translation>以文件、seqinfo.ini 或目录结构为准；否则为 25</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx, with a column named video</source>
        <translation>CSV、TSV 或 xlsx，须有名为 video 的列</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>For example {person}_{view}* for ada_090_take2.mp4</source>
        <translation>例如用 {person}_{view}* 匹配 ada_090_take2.mp4</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import videos</source>
        <translation>导入视频</translation>
    </message>
    <message>
        <source>Known data set</source>
        <translation>已知数据集</translation>
    </message>
    <message>
        <source>Label table</source>
        <translation>标签表</translation>
    </message>
    <message>
        <source>Labels from a table</source>
        <translation>从表格读取标签</translation>
    </message>
    <message>
        <source>Labels from names</source>
        <translation>从文件名读取标签</translation>
    </message>
    <message>
        <source>Labels that the videos will get</source>
        <translation>视频将获得的标签</translation>
    </message>
    <message>
        <source>Layout of a known data set</source>
        <translation>已知数据集的目录结构</translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation>文件名模式</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.xlsx)</translation>
    </message>
    <message>
        <source>Then find the walks</source>
        <translation>随后查找行走片段</translation>
    </message>
    <message>
        <source>True frame rate</source>
        <translation>实际帧率</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
</context>
<context>
    <name>amble::JobIndicator</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1，已暂停</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop. What is finished is kept.</source>
        <translation>停止。已完成的部分会保留。</translation>
    </message>
</context>
<context>
    <name>amble::JobQueue</name>
    <message>
        <source>Stopped: %1. What was finished is kept.</source>
        <translation>已停止：%1。已完成的部分已保留。</translation>
    </message>
</context>
<context>
    <name>amble::LabelBar</name>
    <message>
        <source>A person&apos;s name goes to every walk of the track.</source>
        <translation>姓名会应用到该轨迹的所有行走片段。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label with value %1</source>
        <translation>用第 %1 个值标注</translation>
    </message>
    <message>
        <source>Name the whole track</source>
        <translation>为整条轨迹命名</translation>
    </message>
    <message>
        <source>Select a walk first.</source>
        <translation>请先选择一个片段。</translation>
    </message>
    <message>
        <source>Type a label</source>
        <translation>输入标签</translation>
    </message>
    <message>
        <source>Type a value and press Enter. An empty value removes the label.</source>
        <translation>输入值后按回车。留空则移除该标签。</translation>
    </message>
    <message>
        <source>Value (L)</source>
        <translation>值 (L)</translation>
    </message>
    <message>
        <source>Value of the label</source>
        <translation>标签的值</translation>
    </message>
    <message>
        <source>Whole track</source>
        <translation>整条轨迹</translation>
    </message>
</context>
<context>
    <name>amble::LiveViewer</name>
    <message>
        <source>The watched picture</source>
        <translation>正在观察的画面</translation>
    </message>
</context>
<context>
    <name>amble::MainWindow</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>About Amble</source>
        <translation>关于 Amble</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>全部消息</translation>
    </message>
    <message>
        <source>Amble recognises people by their walk.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Amble 通过步态识别人。

它是自由软件，依 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。

中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>Both are installed. A project that was extracted before can choose them under Extraction, in Annotate.</source>
        <translation>两者均已安装。已提取过的项目可在“标注”的“提取”中选用。</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Commands and keys…</source>
        <translation>命令与按键…</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Dismiss the error</source>
        <translation>关闭错误提示</translation>
    </message>
    <message>
        <source>Download the detector and the mask network</source>
        <translation>下载检测器和掩码网络</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Export for another tool…</source>
        <translation>导出给其他工具…</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>Extract the walks</source>
        <translation>提取行走片段</translation>
    </message>
    <message>
        <source>Forget a person…</source>
        <translation>抹除某人…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Import boxes from another tool…</source>
        <translation>从其他工具导入边框…</translation>
    </message>
    <message>
        <source>Import videos…</source>
        <translation>导入视频…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>正在生成示例</translation>
    </message>
    <message>
        <source>Name people in my videos…</source>
        <translation>识别我的视频中的人…</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>为新项目的文件夹命名</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>重做：</translation>
    </message>
    <message>
        <source>Stop importing or extracting</source>
        <translation>停止导入或提取</translation>
    </message>
    <message>
        <source>Stop it and close the project? Extraction and training can be resumed later.</source>
        <translation>要停止并关闭项目吗？提取和训练之后可以继续。</translation>
    </message>
    <message>
        <source>The language changes when Amble next starts.</source>
        <translation>语言将在 Amble 下次启动时更改。</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>撤销：</translation>
    </message>
    <message>
        <source>Work is running</source>
        <translation>有任务正在进行</translation>
    </message>
</context>
<context>
    <name>amble::MapView</name>
    <message>
        <source>Hollow points are test walks. Click one to open it.</source>
        <translation>空心点是测试片段。点击可打开。</translation>
    </message>
    <message>
        <source>Map of the embeddings</source>
        <translation>嵌入向量分布图</translation>
    </message>
    <message>
        <source>Placing the walks…</source>
        <translation>正在排布片段…</translation>
    </message>
</context>
<context>
    <name>amble::MatchPanel</name>
    <message>
        <source>Click a person to see their best matches.</source>
        <translation>点击某人以查看其最佳匹配。</translation>
    </message>
    <message>
        <source>They have not walked for long enough.</source>
        <translation>此人走得还不够久。</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>轨迹 %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>amble::MatchStrip</name>
    <message>
        <source>A walk and its best matches</source>
        <translation>一个片段及其最佳匹配</translation>
    </message>
    <message>
        <source>Click a picture to open that frame in Annotate.</source>
        <translation>点击图片可在“标注”中打开该帧。</translation>
    </message>
</context>
<context>
    <name>amble::MethodChoice</name>
    <message>
        <source>%1 of the project</source>
        <translation>项目的%1</translation>
    </message>
    <message>
        <source>%1 of this video</source>
        <translation>此视频的%1</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>光流</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>This video</source>
        <translation>此视频</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
</context>
<context>
    <name>amble::Notices</name>
    <message>
        <source> And %1 more.</source>
        <translation> 另有 %1 条。</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>全部消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No messages yet.</source>
        <translation>还没有消息。</translation>
    </message>
</context>
<context>
    <name>amble::PeoplePanel</name>
    <message>
        <source>A name takes a score of about %1.</source>
        <translation>得分约达 %1 才会给出名字。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Enrolled people</source>
        <translation>已注册的人</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>抹除…</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>底库</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name to enrol them under</source>
        <translation>注册所用的名字</translation>
    </message>
    <message>
        <source>People seen</source>
        <translation>看到的人</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Select someone in the gallery first.</source>
        <translation>请先在底库中选择一个人。</translation>
    </message>
    <message>
        <source>Share of strangers that may be named</source>
        <translation>允许被误认的陌生人比例</translation>
    </message>
    <message>
        <source>State of the gallery</source>
        <translation>底库状态</translation>
    </message>
    <message>
        <source>Strangers named, at most</source>
        <translation>陌生人误认上限</translation>
    </message>
    <message>
        <source>Their name (N)</source>
        <translation>此人的名字 (N)</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Type a name to enrol</source>
        <translation>输入名字以注册</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
    <message>
        <source>Walks…</source>
        <translation>行走片段…</translation>
    </message>
</context>
<context>
    <name>amble::Plot</name>
    <message>
        <source>False accept rate</source>
        <translation>错误接受率</translation>
    </message>
    <message>
        <source>Number of guesses (rank)</source>
        <translation>猜测次数（名次）</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <translation>%1 随 %2 变化的图</translation>
    </message>
    <message>
        <source>Rank-1, with 95% interval</source>
        <translation>Rank-1 及 95% 区间</translation>
    </message>
    <message>
        <source>True accept rate</source>
        <translation>正确接受率</translation>
    </message>
    <message>
        <source>Walks named rightly</source>
        <translation>识别正确的片段</translation>
    </message>
</context>
<context>
    <name>amble::ProbeBrowser</name>
    <message>
        <source>%1 predicted as %2</source>
        <translation>%1 被预测为 %2</translation>
    </message>
    <message>
        <source>All walks</source>
        <translation>全部片段</translation>
    </message>
    <message>
        <source>Guess %1: %2</source>
        <translation>第 %1 猜：%2</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>No mistakes. Test walks</source>
        <translation>没有错误。测试片段</translation>
    </message>
    <message>
        <source>No walks here. Click a coloured cell.</source>
        <translation>这里没有片段。请点击有颜色的格子。</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>测试片段</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>真实：%1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>amble::ProtocolView</name>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Each probe is matched to one other view at a time. Published figures are others&apos; results, and were not measured here.</source>
        <translation>每个查询样本每次只与另一个视角匹配。已发表的数字是他人的结果，并非在此测得。</translation>
    </message>
    <message>
        <source>Rank-1 by condition and probe view</source>
        <translation>按条件和查询视角的 Rank-1</translation>
    </message>
</context>
<context>
    <name>amble::RegionInspector</name>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare with other settings</source>
        <translation>与其他设置对比</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Flow method to compare with</source>
        <translation>用于对比的光流方法</translation>
    </message>
    <message>
        <source>Margin to compare with</source>
        <translation>用于对比的边距</translation>
    </message>
    <message>
        <source>Recipe whose input is shown</source>
        <translation>显示其输入的方案</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Select a person to see their regions.</source>
        <translation>选择一个人以查看其区域。</translation>
    </message>
    <message>
        <source>This track has no walk. Press I where one starts.</source>
        <translation>此轨迹没有行走片段。请在起点处按 I。</translation>
    </message>
    <message>
        <source>What the network sees</source>
        <translation>网络看到的内容</translation>
    </message>
    <message>
        <source>margin </source>
        <translation>边距 </translation>
    </message>
</context>
<context>
    <name>amble::ReviewQueue</name>
    <message numerus="yes">
        <source>%n to look at, worst first.</source>
        <translation>
            <numerusform>%n 项待查看，最严重的在前。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>正在检查标签…</translation>
    </message>
    <message>
        <source>Checking the walks…</source>
        <translation>正在检查片段…</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Exclude the walk</source>
        <translation>排除此片段</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Likely identity swap</source>
        <translation>疑似身份互换</translation>
    </message>
    <message>
        <source>Likely wrong label</source>
        <translation>疑似标签错误</translation>
    </message>
    <message>
        <source>Mark as fine</source>
        <translation>标为无误</translation>
    </message>
    <message>
        <source>Nothing needs a look. Go on to Train.</source>
        <translation>没有需要查看的内容。请前往“训练”。</translation>
    </message>
    <message>
        <source>Open in Annotate</source>
        <translation>在“标注”中打开</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>复查队列</translation>
    </message>
    <message>
        <source>Short walk</source>
        <translation>片段过短</translation>
    </message>
    <message>
        <source>The box jumps</source>
        <translation>边框跳动</translation>
    </message>
    <message>
        <source>Too poor to name</source>
        <translation>质量太差，无法识别</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Weak detections</source>
        <translation>检测置信度低</translation>
    </message>
</context>
<context>
    <name>amble::RunList</name>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Finished, mAP %1</source>
        <translation>已完成，mAP %1</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>预测目标</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>amble::RunSetup</name>
    <message>
        <source> It needs %1; see `amble models`.</source>
        <translation> 需要 %1；参见 `amble models`。</translation>
    </message>
    <message>
        <source>%1 epochs, of about %2 steps in all.</source>
        <translation>%1 轮，共约 %2 步。</translation>
    </message>
    <message>
        <source>%1 steps, as Least steps asks, which is more than Epochs alone would give.</source>
        <translation>按“最少步数”的要求共 %1 步，多于仅按“轮数”得到的步数。</translation>
    </message>
    <message>
        <source>A run is training. The next one uses the data as it is when its turn comes.</source>
        <translation>有运行正在训练。下一个将使用轮到它时的数据。</translation>
    </message>
    <message>
        <source>About %1, once the regions are computed.</source>
        <translation>区域计算完成后约需 %1。</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>After the recipe</source>
        <translation>沿用方案名</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>正在估算用时…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>运行的名称</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>方案 (*.toml)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>Train on everything, with no score</source>
        <translation>使用全部数据训练，不评分</translation>
    </message>
</context>
<context>
    <name>amble::ScoreTabs</name>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>Click a cell for its walks. The wheel zooms.</source>
        <translation>点击格子查看其片段。滚轮可缩放。</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>比较运行</translation>
    </message>
    <message>
        <source>Comparison of runs</source>
        <translation>运行的比较</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Label to score by</source>
        <translation>分组所用的标签</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Only names with mistakes</source>
        <translation>只显示有错误的名字</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Ranks (CMC)</source>
        <translation>名次 (CMC)</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>各类别的得分</translation>
    </message>
    <message>
        <source>Scores by label</source>
        <translation>各标签的得分</translation>
    </message>
    <message>
        <source>Show shares of each row</source>
        <translation>显示每行的比例</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Studies of classifiers and features</source>
        <translation>分类器与特征的研究</translation>
    </message>
    <message>
        <source>Views of the scores</source>
        <translation>得分视图</translation>
    </message>
</context>
<context>
    <name>amble::SettingsForm</name>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
</context>
<context>
    <name>amble::SignalsView</name>
    <message>
        <source>Mask quality</source>
        <translation>掩码质量</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>分数：%1</translation>
    </message>
    <message>
        <source>Scores show once someone is enrolled, for walks of over a second.</source>
        <translation>注册人员后，超过一秒的行走才会显示分数。</translation>
    </message>
    <message>
        <source>Signals of the selected walk</source>
        <translation>所选行走片段的信号</translation>
    </message>
    <message>
        <source>Step phase</source>
        <translation>步态相位</translation>
    </message>
    <message>
        <source>The selected walk, from its first frame to its last. Click to go to a frame. The score is against the best match among the enrolled people, and the dashed line is what a name takes.</source>
        <translation>所选行走，从第一帧到最后一帧。点击可跳到某一帧。分数针对已注册人员中的最佳匹配，虚线是给出姓名所需的分数。</translation>
    </message>
</context>
<context>
    <name>amble::SplitEditor</name>
    <message>
        <source>%1 walks to train on, %2 to test on</source>
        <translation>%1 个片段用于训练，%2 个用于测试</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>计数依据</translation>
    </message>
    <message>
        <source>Counts of walks</source>
        <translation>片段计数</translation>
    </message>
    <message>
        <source>Double-click a count to see its walks.</source>
        <translation>双击数字可查看其片段。</translation>
    </message>
    <message>
        <source>Label to count by</source>
        <translation>计数所用的标签</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Problems of the split</source>
        <translation>划分的问题</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Walks of one video share clothes and background, so an honest split keeps them on one side. When the label to predict is not the person, it keeps each person on one side too.</source>
        <translation>同一视频的片段衣着和背景相同，因此可信的划分会把它们放在同一侧。若预测的标签不是人员，每个人也只出现在一侧。</translation>
    </message>
    <message>
        <source>⚠ from testing</source>
        <translation>⚠ 测试集中缺少</translation>
    </message>
    <message>
        <source>⚠ from training</source>
        <translation>⚠ 训练集中缺少</translation>
    </message>
</context>
<context>
    <name>amble::SplitForm</name>
    <message>
        <source>30%, at random</source>
        <translation>随机 30%</translation>
    </message>
    <message>
        <source>A condition on labels, such as view=0,180 &amp; person=075..124</source>
        <translation>关于标签的条件，如 view=0,180 &amp; person=075..124</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Label to predict</source>
        <translation>要预测的标签</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Single walks (leaks)</source>
        <translation>单个片段（有泄漏）</translation>
    </message>
    <message>
        <source>Single windows (leaks more)</source>
        <translation>单个窗口（泄漏更多）</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>划分单位</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Walks to test on</source>
        <translation>用于测试的片段</translation>
    </message>
    <message>
        <source>Walks to train on</source>
        <translation>用于训练的片段</translation>
    </message>
    <message>
        <source>What stays on one side</source>
        <translation>保持在同一侧的单位</translation>
    </message>
    <message>
        <source>Whole videos (honest)</source>
        <translation>整个视频（可信）</translation>
    </message>
</context>
<context>
    <name>amble::SuggestionList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>(someone new)</source>
        <translation>（新的人）</translation>
    </message>
    <message>
        <source>A accepts the name, and L types another.</source>
        <translation>按 A 接受该名字，按 L 输入其他名字。</translation>
    </message>
    <message>
        <source>Accept the name</source>
        <translation>接受该名字</translation>
    </message>
    <message>
        <source>Comparing the walks…</source>
        <translation>正在比较片段…</translation>
    </message>
    <message>
        <source>Group again</source>
        <translation>重新分组</translation>
    </message>
    <message>
        <source>Groups of unlabelled walks</source>
        <translation>未标注片段的分组</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>已标注为 %1</translation>
    </message>
    <message>
        <source>Leave out the last walk</source>
        <translation>去掉最后一个片段</translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation>没有剩余的分组。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Seems to be</source>
        <translation>可能是</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
</context>
<context>
    <name>amble::Timeline</name>
    <message>
        <source>Click or drag to seek. The wheel zooms; with Shift it scrolls in time, and with Ctrl through the lanes.</source>
        <translation>点击或拖动以定位。滚轮缩放；按住 Shift 沿时间滚动，按住 Ctrl 在各行间滚动。</translation>
    </message>
    <message>
        <source>Lanes of the timeline</source>
        <translation>时间轴的各行</translation>
    </message>
    <message>
        <source>No tracks yet. Extract this video, or press N to draw a box.</source>
        <translation>还没有轨迹。请提取此视频，或按 N 绘制边框。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>amble::TrackActions</name>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>取消或清除选择</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>删除轨迹</translation>
    </message>
    <message>
        <source>Draw a box</source>
        <translation>绘制边框</translation>
    </message>
    <message>
        <source>End the walk here</source>
        <translation>在此结束片段</translation>
    </message>
    <message>
        <source>Exclude or include the walk</source>
        <translation>排除或恢复片段</translation>
    </message>
    <message>
        <source>Follow the box forward</source>
        <translation>向前跟踪边框</translation>
    </message>
    <message numerus="yes">
        <source>Followed for %n frame(s). Correct the box if needed, and press G to go on.</source>
        <translation>
            <numerusform>已跟踪 %n 帧。如有需要请修正边框，再按 G 继续。</numerusform>
        </translation>
    </message>
    <message>
        <source>Following… Esc cancels.</source>
        <translation>正在跟踪… 按 Esc 取消。</translation>
    </message>
    <message>
        <source>Hide or show the track</source>
        <translation>隐藏或显示轨迹</translation>
    </message>
    <message>
        <source>Interpolate between keyframes</source>
        <translation>在关键帧之间插值</translation>
    </message>
    <message>
        <source>Lock or unlock the track</source>
        <translation>锁定或解锁轨迹</translation>
    </message>
    <message>
        <source>Make the box narrower</source>
        <translation>缩窄边框</translation>
    </message>
    <message>
        <source>Make the box shorter</source>
        <translation>降低边框高度</translation>
    </message>
    <message>
        <source>Make the box taller</source>
        <translation>增加边框高度</translation>
    </message>
    <message>
        <source>Make the box wider</source>
        <translation>加宽边框</translation>
    </message>
    <message>
        <source>Merge two tracks</source>
        <translation>合并两条轨迹</translation>
    </message>
    <message>
        <source>Move the box down</source>
        <translation>下移边框</translation>
    </message>
    <message>
        <source>Move the box left</source>
        <translation>左移边框</translation>
    </message>
    <message>
        <source>Move the box right</source>
        <translation>右移边框</translation>
    </message>
    <message>
        <source>Move the box up</source>
        <translation>上移边框</translation>
    </message>
    <message>
        <source>Next keyframe</source>
        <translation>下一关键帧</translation>
    </message>
    <message>
        <source>Occluded from here, or no longer</source>
        <translation>从此处起标记或取消遮挡</translation>
    </message>
    <message>
        <source>Previous keyframe</source>
        <translation>上一关键帧</translation>
    </message>
    <message>
        <source>Remove the keyframe</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Select a track first: click its box, or press T.</source>
        <translation>请先选择轨迹：点击其边框或按 T。</translation>
    </message>
    <message>
        <source>Select the next track</source>
        <translation>选择下一条轨迹</translation>
    </message>
    <message>
        <source>Select the previous track</source>
        <translation>选择上一条轨迹</translation>
    </message>
    <message>
        <source>Select the track to join to #%1, and press M again. Esc cancels.</source>
        <translation>选择要与 #%1 合并的轨迹，再按一次 M。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Set a keyframe</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Split the track here</source>
        <translation>在此拆分轨迹</translation>
    </message>
    <message>
        <source>Start the walk here</source>
        <translation>在此开始片段</translation>
    </message>
    <message>
        <source>Swap two tracks</source>
        <translation>交换两条轨迹</translation>
    </message>
    <message>
        <source>Swap with the nearest track from here</source>
        <translation>从此处起与最近的轨迹交换</translation>
    </message>
    <message>
        <source>Swapped #%1 and #%2 from frame %3 on.</source>
        <translation>已从第 %3 帧起交换 #%1 和 #%2。</translation>
    </message>
</context>
<context>
    <name>amble::TrackList</name>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨迹</translation>
    </message>
</context>
<context>
    <name>amble::TrainPage</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Export the loss…</source>
        <translation>导出损失曲线…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume the run</source>
        <translation>继续此运行</translation>
    </message>
    <message>
        <source>See its scores</source>
        <translation>查看得分</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>开始一次运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take out of the queue</source>
        <translation>移出队列</translation>
    </message>
    <message>
        <source>Tick runs to overlay them. Validation ends where its walks join the training.</source>
        <translation>勾选运行可叠加显示。验证片段并入训练后，验证曲线即结束。</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>validation %1</source>
        <translation>验证 %1</translation>
    </message>
    <message>
        <source>windows a second</source>
        <translation>窗口/秒</translation>
    </message>
</context>
<context>
    <name>amble::VideoList</name>
    <message>
        <source>Find a video</source>
        <translation>查找视频</translation>
    </message>
    <message>
        <source>Next video</source>
        <translation>下一个视频</translation>
    </message>
    <message>
        <source>Previous video</source>
        <translation>上一个视频</translation>
    </message>
    <message>
        <source>Remove %1 with its tracks and labels? This cannot be undone. The file itself stays.</source>
        <translation>要移除 %1 及其轨迹和标签吗？此操作无法撤销。文件本身会保留。</translation>
    </message>
    <message>
        <source>Remove the video</source>
        <translation>移除视频</translation>
    </message>
    <message>
        <source>Remove the video from the project…</source>
        <translation>从项目中移除视频…</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>正在移除</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
</context>
<context>
    <name>amble::Viewer</name>
    <message>
        <source>Drag a box around the person. Esc cancels.</source>
        <translation>在人周围拖出一个边框。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Draw a box</source>
        <translation>绘制边框</translation>
    </message>
    <message>
        <source>Flow here: %1, %2 pixels a frame</source>
        <translation>此处光流：%1, %2 像素/帧</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>移动边框</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
</context>
<context>
    <name>amble::WalkBrowser</name>
    <message numerus="yes">
        <source>%1 of %n walk(s)</source>
        <translation>
            <numerusform>%1 / %n 个片段</numerusform>
        </translation>
    </message>
    <message>
        <source>, %1 selected</source>
        <translation>，已选 %1 个</translation>
    </message>
    <message>
        <source>Exclude or include</source>
        <translation>排除或恢复</translation>
    </message>
    <message>
        <source>Filter the walks</source>
        <translation>筛选片段</translation>
    </message>
    <message>
        <source>Filter: any text, or person=007 &amp; view=90, or person= for the unlabelled</source>
        <translation>筛选：任意文字，或 person=007 &amp; view=90，或用 person= 查找未标注的</translation>
    </message>
    <message>
        <source>Finish the condition: label=value</source>
        <translation>请补全条件：标签=值</translation>
    </message>
    <message>
        <source>Number of walks</source>
        <translation>片段数量</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>显示表格</translation>
    </message>
    <message>
        <source>Show thumbnails</source>
        <translation>显示缩略图</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
</context>
<context>
    <name>amble::WalkGrid</name>
    <message>
        <source>(no person)</source>
        <translation>（无人员）</translation>
    </message>
    <message>
        <source>Walks as thumbnails</source>
        <translation>片段缩略图</translation>
    </message>
</context>
<context>
    <name>amble::WalkModel</name>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
</context>
<context>
    <name>amble::WalkPanel</name>
    <message>
        <source>%1×%2 at %3 frames/s</source>
        <translation>%1×%2，%3 帧/秒</translation>
    </message>
    <message>
        <source>%1×%2 at %3 frames/s. That rate is assumed; import again to set it.</source>
        <translation>%1×%2，%3 帧/秒。该帧率为假定值；重新导入可设置。</translation>
    </message>
    <message>
        <source>A solid box was detected, a dashed one is carried, a hatched one is occluded, and ◆ marks your keyframe.</source>
        <translation>实线框为检测所得，虚线框为推算所得，斜线框表示遮挡，◆ 表示您的关键帧。</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Click a box, or press T.</source>
        <translation>点击边框或按 T。</translation>
    </message>
    <message>
        <source>Excluded walk of track #%1</source>
        <translation>轨迹 #%1 的已排除片段</translation>
    </message>
    <message>
        <source>Flow as arrows</source>
        <translation>光流箭头</translation>
    </message>
    <message>
        <source>Flow in colour</source>
        <translation>彩色光流</translation>
    </message>
    <message>
        <source>Flow of the whole frame</source>
        <translation>整帧光流</translation>
    </message>
    <message>
        <source>Frames %1 to %2, %3 s</source>
        <translation>第 %1 至 %2 帧，%3 秒</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Gain of the flow&apos;s colours</source>
        <translation>光流颜色的增益</translation>
    </message>
    <message>
        <source>It has no walk. Press I where one starts.</source>
        <translation>没有行走片段。请在起点处按 I。</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Opacity of the flow</source>
        <translation>光流的不透明度</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>质量 %1</translation>
    </message>
    <message>
        <source>Quality of the walk</source>
        <translation>行走片段的质量</translation>
    </message>
    <message>
        <source>Show or hide: %1</source>
        <translation>显示或隐藏：%1</translation>
    </message>
    <message>
        <source>Show the next kind of silhouettes</source>
        <translation>显示下一种剪影</translation>
    </message>
    <message>
        <source>Silhouettes</source>
        <translation>剪影</translation>
    </message>
    <message>
        <source>Silhouettes (U)</source>
        <translation>剪影 (U)</translation>
    </message>
    <message>
        <source>Too poor to name: %1.</source>
        <translation>质量太差，无法识别：%1。</translation>
    </message>
    <message>
        <source>Track #%1</source>
        <translation>轨迹 #%1</translation>
    </message>
    <message>
        <source>Walk of track #%1</source>
        <translation>轨迹 #%1 的片段</translation>
    </message>
    <message>
        <source>Why the walk is poor</source>
        <translation>行走片段质量差的原因</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>amble::WelcomePage</name>
    <message>
        <source>Amble</source>
        <translation>Amble</translation>
    </message>
    <message>
        <source>Or drop videos or a project folder here. The demo renders synthetic walkers and trains on them, in about a minute.</source>
        <translation>也可将视频或项目文件夹拖到此处。示例会生成合成行人并用其训练，约需一分钟。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Recognise people by their walk. Your videos never leave this computer.</source>
        <translation>通过步态识别人。您的视频绝不会离开这台电脑。</translation>
    </message>
</context>
<context>
    <name>amble::WhyView</name>
    <message>
        <source>Chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>脚部</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>髋部</translation>
    </message>
    <message>
        <source>Knees</source>
        <translation>膝部</translation>
    </message>
    <message>
        <source>Thighs</source>
        <translation>大腿</translation>
    </message>
    <message>
        <source>Waist</source>
        <translation>腰部</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Where it is like %1</source>
        <translation>与 %1 相似的部位</translation>
    </message>
    <message>
        <source>Why this match</source>
        <translation>匹配原因</translation>
    </message>
    <message>
        <source>for a name</source>
        <translation>命名阈值</translation>
    </message>
</context>
<context>
    <name>amble::Workbench</name>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>前往%1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source> on track {}</source>
        <translation>（轨迹 {}）</translation>
    </message>
    <message>
        <source>&apos;#{}&apos; for {}</source>
        <translation>“#{}”表示 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no setting. Write TABLE.NAME, such as training.epochs; the tables are: {}.</source>
        <translation>“{}”不是设置项。请写成 表名.名称，如 training.epochs；可用的表有：{}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a condition. Write one as label=value, such as scenario=d3.</source>
        <translation>“{}”不是条件。请写成 标签=值，如 scenario=d3。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a setting with values, such as windows.length=15,25,30.</source>
        <translation>“{}”不是带取值的设置项，应形如 windows.length=15,25,30。</translation>
    </message>
    <message>
        <source>(not scored)</source>
        <translation>（未评分）</translation>
    </message>
    <message>
        <source>, and so are {} without a usable frame</source>
        <translation>，另有 {} 个没有可用帧的片段也被略去</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>--distributed is for a command that torchrun, mpirun or srun has started.</source>
        <translation>--distributed 只适用于由 torchrun、mpirun 或 srun 启动的命令。</translation>
    </message>
    <message>
        <source>: every other walk shares a {} with the test side</source>
        <translation>：其余片段都与测试集属于同一{}</translation>
    </message>
    <message>
        <source>A Siamese CNN on energy images, trained with a contrastive loss.</source>
        <translation>基于能量图的孪生 CNN，用对比损失训练。</translation>
    </message>
    <message>
        <source>A batch of {} is too small for {} parts or processes. Set training.batch to {} or more.</source>
        <translation>批量 {} 太小，无法分给 {} 份或进程。请将 training.batch 设为 {} 或更大。</translation>
    </message>
    <message>
        <source>A comparison needs a test side.</source>
        <translation>比较需要测试集。</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>标签需要名称。</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>运行需要一个名称。</translation>
    </message>
    <message>
        <source>A small CNN that classifies energy images; its features are matched to the nearest neighbour.</source>
        <translation>对能量图分类的小型 CNN；其特征按最近邻匹配。</translation>
    </message>
    <message>
        <source>A small detector, trained on the project&apos;s own boxes. The project can then extract with it.</source>
        <translation>用项目自身的边框训练的小型检测器，之后可用它来提取。</translation>
    </message>
    <message>
        <source>A walk is biometric data. Enrol people only with their consent, and forget them when they withdraw it.</source>
        <translation>步态属于生物特征数据。请仅在征得本人同意后注册，并在其撤回同意时将其删除。</translation>
    </message>
    <message>
        <source>Accuracy by window</source>
        <translation>按窗口的准确率</translation>
    </message>
    <message>
        <source>An enrolled person needs a name.</source>
        <translation>注册的人需要名字。</translation>
    </message>
    <message>
        <source>An ensemble of three of the default&apos;s networks. For thousands of walks or more.</source>
        <translation>由三个默认网络组成的集成。适用于数千个及以上的行走片段。</translation>
    </message>
    <message>
        <source>Another process of this job has ended. What was finished is kept.</source>
        <translation>此作业的另一个进程已结束。已完成的部分已保留。</translation>
    </message>
    <message>
        <source>Ant colony selection tells normal, bag and coat on CASIA-B at three views, by frame; honestly, of people not trained on.</source>
        <translation>蚁群特征选择在 CASIA-B 的三个视角下逐帧区分正常、背包和穿外套；无泄漏划分使用未参与训练的人。</translation>
    </message>
    <message>
        <source>Archives are unpacked into the project, and their files get their labels then.</source>
        <translation>压缩包会解压到项目中，其中的文件届时获得标签。</translation>
    </message>
    <message>
        <source>Area under ROC</source>
        <translation>ROC 曲线下面积</translation>
    </message>
    <message>
        <source>Asked for (kept)</source>
        <translation>请求数（保留数）</translation>
    </message>
    <message>
        <source>Assumed {} frames/s for {} folder(s) of frames. If that is wrong, import them again with the true rate (--fps).</source>
        <translation>已为 {1} 个帧文件夹假定 {0} 帧/秒。若不正确，请用真实帧率（--fps）重新导入。</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精度</translation>
    </message>
    <message>
        <source>Both the probes and the gallery need the label &apos;{}&apos;.</source>
        <translation>查询片段和底库都需要标签“{}”。</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Boxes from</source>
        <translation>边框来源</translation>
    </message>
    <message>
        <source>By walk</source>
        <translation>按行走片段</translation>
    </message>
    <message>
        <source>By window</source>
        <translation>按窗口</translation>
    </message>
    <message>
        <source>By {:.0f}% of the body&apos;s height</source>
        <translation>幅度为身高的 {:.0f}%</translation>
    </message>
    <message>
        <source>C3D on graph-cut silhouettes with a Siamese head, matched to the nearest neighbour.</source>
        <translation>基于图割剪影的 C3D，带孪生头，按最近邻匹配。</translation>
    </message>
    <message>
        <source>C3D with a Siamese head and four baselines match CASIA-B&apos;s normal walks between neighbouring views. The paper trains on the gallery; honestly, on other people.</source>
        <translation>带孪生头的 C3D 与四个基线在相邻视角间匹配 CASIA-B 的正常行走。论文在底库上训练；无泄漏划分在其他人上训练。</translation>
    </message>
    <message>
        <source>C3D with a Siamese head at an eighth of its width, on small silhouettes, trained with Muon. For a CPU.</source>
        <translation>宽度为八分之一、带孪生头的 C3D，使用小尺寸剪影，用 Muon 训练。适用于 CPU。</translation>
    </message>
    <message>
        <source>Cannot get {}: {}.</source>
        <translation>无法获取 {}：{}。</translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <translation>无法读取 {}：{}。</translation>
    </message>
    <message>
        <source>Cannot unpack {}: {}.</source>
        <translation>无法解压 {}：{}。</translation>
    </message>
    <message>
        <source>Cannot use {}: {}.</source>
        <translation>无法使用 {}：{}。</translation>
    </message>
    <message>
        <source>Cannot write in {}.</source>
        <translation>无法在 {} 中写入。</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .html or .pdf.</source>
        <translation>无法写入 {}：文件名须以 .html 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .png or .jpg.</source>
        <translation>无法写入 {}：文件名须以 .png 或 .jpg 结尾。</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .png, .svg or .pdf.</source>
        <translation>无法写入 {}：文件名须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Cannot write {}: it or its folder is read-only.</source>
        <translation>无法写入 {}：它或其文件夹是只读的。</translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <translation>无法写入 {}：{}。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Choose two different tracks to merge.</source>
        <translation>请选择两条不同的轨迹来合并。</translation>
    </message>
    <message>
        <source>Choose two different tracks to swap.</source>
        <translation>请选择两条不同的轨迹来交换。</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Comparing classifiers</source>
        <translation>正在比较分类器</translation>
    </message>
    <message>
        <source>Comparing the walks</source>
        <translation>正在比较片段</translation>
    </message>
    <message>
        <source>Computing regions</source>
        <translation>正在计算区域</translation>
    </message>
    <message>
        <source>Conv-BiLSTM on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>基于 ResNet-18 前几个块的 Conv-BiLSTM，按网格池化，用 Muon 微调。适用于 CPU。</translation>
    </message>
    <message>
        <source>Conv-BiLSTM tells normal, bag and coat on CASIA-B at 90°, by walk; honestly, of people not trained on.</source>
        <translation>Conv-BiLSTM 在 CASIA-B 的 90° 视角下按行走片段区分正常、背包和穿外套；无泄漏划分使用未参与训练的人。</translation>
    </message>
    <message>
        <source>Conv-BiLSTM tells normal, fast, slow and bag on CASIA-C, by walk; honestly, of people not trained on.</source>
        <translation>Conv-BiLSTM 在 CASIA-C 上按行走片段区分正常、快走、慢走和背包；无泄漏划分使用未参与训练的人。</translation>
    </message>
    <message>
        <source>Conv-BiLSTM with 256 hidden units, on fewer and smaller crops. For a CPU.</source>
        <translation>256 个隐藏单元的 Conv-BiLSTM，使用更少、更小的裁剪图。适用于 CPU。</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Did you mean &apos;{}&apos;?</source>
        <translation>您是指“{}”吗？</translation>
    </message>
    <message>
        <source>Different people look so alike to this run that hardly anyone will be named. Train on more people, filmed as these are.</source>
        <translation>在此运行看来，不同的人过于相似，几乎无法给任何人命名。请用更多以相同方式拍摄的人来训练。</translation>
    </message>
    <message>
        <source>Each {} needs walks from more than one {}; add some, or accept the split leaky-walks.</source>
        <translation>每个 {} 都需要来自多个{}的片段；请添加一些，或接受 leaky-walks 划分。</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <translation>等错误率</translation>
    </message>
    <message>
        <source>Excluded walks are left out{}.</source>
        <translation>已排除的片段被略去{}。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在提取</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>误报率</translation>
    </message>
    <message>
        <source>Fewer than two values of {} have a training walk that is readable and long enough for the recipe {}. Add longer walks, or lower windows.length.</source>
        <translation>{} 的取值中，拥有可读且对方案 {} 足够长的训练片段的不足两个。请添加更长的片段，或调低 windows.length。</translation>
    </message>
    <message>
        <source>Finding the walks</source>
        <translation>正在查找行走片段</translation>
    </message>
    <message>
        <source>Fine-tuned ResNet-101 features of colour crops, ant colony selection, and a cubic SVM. It sees clothes too.</source>
        <translation>彩色裁剪图的微调 ResNet-101 特征、蚁群特征选择和三次 SVM。它也会看到衣着。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Fitting the matcher</source>
        <translation>正在拟合匹配器</translation>
    </message>
    <message>
        <source>Flow and silhouette over the gait cycle, into a very small network and a linear matcher. For views from the side.</source>
        <translation>步态周期内的光流和剪影，输入极小的网络和线性匹配器。适用于侧面视角。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frequency-domain features: the energy image and two amplitudes, matched to the nearest neighbour.</source>
        <translation>频域特征：能量图和两个幅值，按最近邻匹配。</translation>
    </message>
    <message>
        <source>Gait energy image: the mean silhouette, matched to its nearest neighbour. It learns nothing.</source>
        <translation>步态能量图：平均剪影，按最近邻匹配。无需学习。</translation>
    </message>
    <message>
        <source>GaitBase, the field&apos;s reference on silhouettes. At its full size it needs a GPU.</source>
        <translation>GaitBase，该领域基于剪影的基准方法。完整规模需要 GPU。</translation>
    </message>
    <message>
        <source>Getting {}</source>
        <translation>正在获取 {}</translation>
    </message>
    <message>
        <source>Honest split</source>
        <translation>无泄漏划分</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Importing boxes</source>
        <translation>正在导入边框</translation>
    </message>
    <message>
        <source>Installed the model {}, from its makers.</source>
        <translation>已从原作者处安装模型 {}。</translation>
    </message>
    <message>
        <source>It is labelled, and the imported boxes do not have it</source>
        <translation>它已有标签，但导入的边框中没有它</translation>
    </message>
    <message>
        <source>It replaces its earlier version.</source>
        <translation>它将取代旧版本。</translation>
    </message>
    <message>
        <source>Its earlier version stays in the project, with your edits.</source>
        <translation>旧版本连同您的编辑仍保留在项目中。</translation>
    </message>
    <message>
        <source>Its split</source>
        <translation>论文的划分</translation>
    </message>
    <message>
        <source>Joined from walks whose {} was &apos;{}&apos; and &apos;{}&apos;</source>
        <translation>由 {} 分别为“{}”和“{}”的片段合并而成</translation>
    </message>
    <message>
        <source>Kept for its labels: the last extraction did not find it</source>
        <translation>因有标签而保留：上次提取没有找到它</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion on ResNet-18 and small crops, tuned for 400 steps. For a CPU.</source>
        <translation>在 ResNet-18 和小裁剪图上做峰度选择与融合，微调 400 步。适用于 CPU。</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>在 ResNet-18 的前几个块上做峰度选择与融合，按网格池化，用 Muon 微调。适用于 CPU。</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion tell normal, bag and coat on CASIA-B at 90°, by frame; honestly, of people not trained on.</source>
        <translation>峰度选择与融合在 CASIA-B 的 90° 视角下逐帧区分正常、背包和穿外套；无泄漏划分使用未参与训练的人。</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注为</translation>
    </message>
    <message>
        <source>Lasts {:.1f} s</source>
        <translation>持续 {:.1f} 秒</translation>
    </message>
    <message>
        <source>LibTorch failed: {}</source>
        <translation>LibTorch 出错：{}</translation>
    </message>
    <message>
        <source>Lies on track {}</source>
        <translation>与轨迹 {} 重合</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>正在查找副本</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>正在查找视频</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Mean F1</source>
        <translation>平均 F1</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>Mean score {:.2f}</source>
        <translation>平均得分 {:.2f}</translation>
    </message>
    <message>
        <source>Mean, different {}</source>
        <translation>平均（{} 不同）</translation>
    </message>
    <message>
        <source>Mean, same {}</source>
        <translation>平均（{} 相同）</translation>
    </message>
    <message>
        <source>Name the person to forget.</source>
        <translation>请指明要抹除的人。</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>Names are suggested for up to {} walks, and the project has {}.</source>
        <translation>最多可为 {} 个片段建议名字，而项目中有 {} 个。</translation>
    </message>
    <message>
        <source>Naming the walkers</source>
        <translation>正在识别行人</translation>
    </message>
    <message>
        <source>No checksum is known for it, so Amble will not download it. Get it from {} and put it in {}, as {}.</source>
        <translation>它的校验和未知，因此 Amble 不会下载。请从 {} 获取，放入 {}，并命名为 {}。</translation>
    </message>
    <message>
        <source>No frame came, so {} was not written.</source>
        <translation>没有收到任何帧，因此未写入 {}。</translation>
    </message>
    <message>
        <source>No labelled walk has {}.</source>
        <translation>没有已标注的片段满足 {}。</translation>
    </message>
    <message>
        <source>No list of views was found beside the silhouettes, so each pass is one walk with no view.</source>
        <translation>剪影旁没有视角列表，因此每次经过算作一个无视角的片段。</translation>
    </message>
    <message>
        <source>No names are given until the threshold can be set, which takes {} people whom the run was not fitted on. Enrol more people, or use the run starter.</source>
        <translation>设定阈值之前不会给出姓名，这需要 {} 个未参与该运行拟合的人。请注册更多人，或使用运行 starter。</translation>
    </message>
    <message>
        <source>No pretrained weights were given, so the network is trained from scratch.</source>
        <translation>未提供预训练权重，网络将从头训练。</translation>
    </message>
    <message>
        <source>No test walk has the label &apos;{}&apos;.</source>
        <translation>没有测试片段带有标签“{}”。</translation>
    </message>
    <message>
        <source>No test walk of {} is left as a probe. Widen the probes&apos; condition, or narrow the gallery&apos;s.</source>
        <translation>{} 没有剩余的测试片段可作查询。请放宽查询条件，或收紧底库条件。</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;.</source>
        <translation>没有行走片段带有标签“{}”。</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;. Label the walks, import them again with a pattern, or choose another target.</source>
        <translation>没有片段带有标签“{}”。请标注片段、用模式重新导入，或选择其他目标。</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;.{} The labels are: {}.</source>
        <translation>没有片段带有标签“{}”。{} 现有标签：{}。</translation>
    </message>
    <message>
        <source>No walk has {}={}. Its values include: {}.</source>
        <translation>没有片段满足 {}={}。其取值包括：{}。</translation>
    </message>
    <message>
        <source>No walk of {} is in the gallery. Widen its condition.</source>
        <translation>底库中没有 {} 的片段。请放宽条件。</translation>
    </message>
    <message>
        <source>Nobody is enrolled.</source>
        <translation>尚未注册任何人。</translation>
    </message>
    <message>
        <source>Nothing is left to train on{}. Put fewer walks on the test side.</source>
        <translation>没有剩余的数据可供训练{}。请减少测试集中的片段。</translation>
    </message>
    <message>
        <source>Nothing is on the test side. {}</source>
        <translation>测试集为空。{}</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>特征数量</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>查询样本</translation>
    </message>
    <message>
        <source>Quality {:.2f}: {}</source>
        <translation>质量 {:.2f}：{}</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rank-1</source>
        <translation>Rank-1</translation>
    </message>
    <message>
        <source>Rank-1 (%), other views</source>
        <translation>Rank-1（%），其他视角</translation>
    </message>
    <message>
        <source>Rank-1 (95% interval)</source>
        <translation>Rank-1（95% 区间）</translation>
    </message>
    <message>
        <source>Rank-1, other views</source>
        <translation>Rank-1，其他视角</translation>
    </message>
    <message>
        <source>Rank-1, own view allowed</source>
        <translation>Rank-1，含相同视角</translation>
    </message>
    <message>
        <source>Rank-5</source>
        <translation>Rank-5</translation>
    </message>
    <message>
        <source>Rank-5 (95% interval)</source>
        <translation>Rank-5（95% 区间）</translation>
    </message>
    <message>
        <source>Rank-5, own view allowed</source>
        <translation>Rank-5，含相同视角</translation>
    </message>
    <message>
        <source>Rank-{}: probe \ gallery {}</source>
        <translation>Rank-{}：查询 \ 底库 {}</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Rendering synthetic walkers</source>
        <translation>正在生成合成行人</translation>
    </message>
    <message>
        <source>ResNet-18 features of colour crops into a BiLSTM, for the type of gait. It sees clothes too.</source>
        <translation>将彩色裁剪图的 ResNet-18 特征输入 BiLSTM，判断步态类型。它也会看到衣着。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run `amble models get {}`, or set AMBLE_MODELS to a folder that holds it.</source>
        <translation>请运行 `amble models get {}`，或将 AMBLE_MODELS 设为包含它的文件夹。</translation>
    </message>
    <message>
        <source>Same view</source>
        <translation>同一视角</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seems to change clothes with track {}</source>
        <translation>似乎与轨迹 {} 交换了衣着</translation>
    </message>
    <message>
        <source>Selecting features</source>
        <translation>正在选择特征</translation>
    </message>
    <message>
        <source>Selecting features or comparing classifiers needs a classifier.method such as linear-svm.</source>
        <translation>选择特征或比较分类器需要设置 classifier.method，如 linear-svm。</translation>
    </message>
    <message>
        <source>Set a keyframe on each side first.</source>
        <translation>请先在两侧各设置一个关键帧。</translation>
    </message>
    <message>
        <source>Several people walk at once in {}. Choose one by the track that `amble identify` lists (--track), or enrol them from the picture in the window.</source>
        <translation>{} 中有多人同时行走。请按 `amble identify` 列出的轨迹选择一人（--track），或在窗口的画面中注册。</translation>
    </message>
    <message>
        <source>Several videos have that name. Give {}.</source>
        <translation>有多个视频同名。请用 {}。</translation>
    </message>
    <message>
        <source>Shows the same pictures as {}</source>
        <translation>与 {} 的画面相同</translation>
    </message>
    <message>
        <source>Someone in the run {} has been forgotten since it began. Start a new run.</source>
        <translation>运行 {} 开始后，其中有人已被抹除。请开始新的运行。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Templates of the silhouette, and of flow where there is video, into a small network. For any view, on a laptop.</source>
        <translation>剪影模板（有视频时加上光流模板），输入小型网络。适用于任意视角，可在笔记本电脑上运行。</translation>
    </message>
    <message>
        <source>Test side</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>测试片段</translation>
    </message>
    <message>
        <source>Tested and never trained on, so only a gallery can name them: {} {}.</source>
        <translation>只在测试中出现、从未参与训练，因此只能靠底库识别：{} {}。</translation>
    </message>
    <message>
        <source>The Wide ResNet paper&apos;s whole chain: YOLOv2&apos;s boxes, FlowNet2&apos;s flow, and WRN_ex3D_v3.</source>
        <translation>Wide ResNet 论文的完整流程：YOLOv2 边框、FlowNet2 光流和 WRN_ex3D_v3。</translation>
    </message>
    <message>
        <source>The ant colony system on ResNet-18 and small crops, tuned for 400 steps with Adam. For a CPU.</source>
        <translation>在 ResNet-18 和小裁剪图上运行的蚁群系统，用 Adam 微调 400 步。适用于 CPU。</translation>
    </message>
    <message>
        <source>The ant colony system on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>在 ResNet-18 的前几个块上运行的蚁群系统，按网格池化，用 Muon 微调。适用于 CPU。</translation>
    </message>
    <message>
        <source>The backbone {} needs the representation crops, with a side of {} or more.</source>
        <translation>骨干网络 {} 需要 crops 表示，且边长不小于 {}。</translation>
    </message>
    <message>
        <source>The clothes change as it meets another track</source>
        <translation>与另一条轨迹相遇时衣着发生变化</translation>
    </message>
    <message>
        <source>The data is erased, but another program keeps {}-wal open, which may still hold some of it. Close that program.</source>
        <translation>数据已抹除，但另一个程序仍打开着 {}-wal，其中可能残留部分数据。请关闭该程序。</translation>
    </message>
    <message>
        <source>The device &apos;{}&apos; is not available here. There are: auto, {}.</source>
        <translation>此处没有设备“{}”。可用的有：auto, {}。</translation>
    </message>
    <message>
        <source>The experiment {} has no such split.</source>
        <translation>实验 {} 没有这种划分。</translation>
    </message>
    <message>
        <source>The format {} cannot hold {}.</source>
        <translation>{} 格式无法保存{}。</translation>
    </message>
    <message>
        <source>The frame rate must be from {} to {}.</source>
        <translation>帧率必须在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>The gallery is damaged: its embeddings are not this run&apos;s.</source>
        <translation>底库已损坏：其嵌入向量不属于此运行。</translation>
    </message>
    <message>
        <source>The gallery of {} is damaged: its embeddings differ in length.</source>
        <translation>{} 的底库已损坏：嵌入向量长度不一。</translation>
    </message>
    <message>
        <source>The job&apos;s processes did not meet at {}:{} (MASTER_ADDR and MASTER_PORT): {}</source>
        <translation>作业的各进程未能在 {}:{}（MASTER_ADDR 和 MASTER_PORT）会合：{}</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>目录结构</translation>
    </message>
    <message>
        <source>The loss is not a number at step {}. The last good checkpoint is kept. Try a lower rate than {}.</source>
        <translation>第 {} 步的损失不是数字。最后一个正常的检查点已保留。请尝试低于 {} 的学习率。</translation>
    </message>
    <message>
        <source>The model file {} is not installed. {}</source>
        <translation>模型文件 {} 未安装。{}</translation>
    </message>
    <message>
        <source>The model that ships with Amble, trained on rendered walkers only. It trains nothing, and serves any view.</source>
        <translation>Amble 自带的模型，仅用渲染的行人训练。无需再训练，适用于任何视角。</translation>
    </message>
    <message>
        <source>The model {} has {} bytes more than {} needs, so they do not belong together.</source>
        <translation>模型 {} 多出 {} 字节，超过 {} 所需，因此二者不匹配。</translation>
    </message>
    <message>
        <source>The model {} is cut short: it has {} bytes, and {} needs more.</source>
        <translation>模型 {} 不完整：只有 {} 字节，而 {} 需要更多。</translation>
    </message>
    <message>
        <source>The model {} is damaged or of another kind: {}</source>
        <translation>模型 {} 已损坏或类型不符：{}</translation>
    </message>
    <message>
        <source>The model {} is damaged: a weight is not a number.</source>
        <translation>模型 {} 已损坏：有权重不是数字。</translation>
    </message>
    <message>
        <source>The model {} was read, but running it on {} failed: {}</source>
        <translation>模型 {} 已读取，但在 {} 上运行失败：{}</translation>
    </message>
    <message>
        <source>The name stays among the classes of these runs, until they are deleted: {}.</source>
        <translation>该姓名仍留在以下运行的类别中，直到它们被删除：{}。</translation>
    </message>
    <message>
        <source>The name stays in the paths of these videos, until you rename them and import them again: {}.</source>
        <translation>该姓名仍留在以下视频的路径中，直到您重命名并重新导入：{}。</translation>
    </message>
    <message>
        <source>The name stays in these labels of other people&apos;s walks: {}.</source>
        <translation>该姓名仍留在他人行走片段的以下标签中：{}。</translation>
    </message>
    <message>
        <source>The names follow the layout {}, which gives the labels.</source>
        <translation>文件名符合目录结构 {}，标签由此得出。</translation>
    </message>
    <message>
        <source>The network cycle-net needs the representation body-flow.</source>
        <translation>网络 cycle-net 需要 body-flow 表示。</translation>
    </message>
    <message>
        <source>The network cycle-net takes 1, 2, 4, 8 or 16 strips.</source>
        <translation>网络 cycle-net 的条带数须为 1、2、4、8 或 16。</translation>
    </message>
    <message>
        <source>The network fine-tuned sees one frame at a time; set windows.length to 1.</source>
        <translation>网络 fine-tuned 每次只看一帧；请将 windows.length 设为 1。</translation>
    </message>
    <message>
        <source>The network template needs a representation with silhouettes.</source>
        <translation>网络 template 需要带剪影的表示。</translation>
    </message>
    <message>
        <source>The network template-net needs body-flow, or silhouettes of 64 × 44 or 32 × 22.</source>
        <translation>网络 template-net 需要 body-flow，或 64 × 44 或 32 × 22 的剪影。</translation>
    </message>
    <message>
        <source>The network yolo-squeezenet needs the representation frames, and a windows.length of 1.</source>
        <translation>网络 yolo-squeezenet 需要 frames 表示，且 windows.length 为 1。</translation>
    </message>
    <message>
        <source>The paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The pattern &apos;{}&apos; has a stray {}. Write a label as {{person}}.</source>
        <translation>模式“{}”中有多余的 {}。标签应写成 {{person}}。</translation>
    </message>
    <message>
        <source>The pattern &apos;{}&apos; must name each of its labels once, as in &apos;{{person}}_{{view}}&apos;.</source>
        <translation>模式“{}”中每个标签须恰好出现一次，如“{{person}}_{{view}}”。</translation>
    </message>
    <message>
        <source>The pixel format {} cannot be converted.</source>
        <translation>无法转换像素格式 {}。</translation>
    </message>
    <message>
        <source>The project extracts with the run {}. Choose another detector first.</source>
        <translation>项目正使用运行 {} 进行提取。请先选择其他检测器。</translation>
    </message>
    <message>
        <source>The project has no finished run. `amble train` makes one.</source>
        <translation>项目没有完成的运行。可用 `amble train` 创建。</translation>
    </message>
    <message>
        <source>The project has no person named &apos;{}&apos;.</source>
        <translation>项目中没有名为“{}”的人。</translation>
    </message>
    <message>
        <source>The project has no video named {}.{}</source>
        <translation>项目中没有名为 {} 的视频。{}</translation>
    </message>
    <message>
        <source>The project has no walks. Import videos and extract them first.</source>
        <translation>项目没有行走片段。请先导入视频并提取。</translation>
    </message>
    <message>
        <source>The project&apos;s walks or labels have changed since. These scores are of the data as it was.</source>
        <translation>项目的行走片段或标签此后已更改。这些分数对应当时的数据。</translation>
    </message>
    <message>
        <source>The recipe gives no whole number for &apos;{}&apos;, so it cannot be scaled.</source>
        <translation>方案没有为“{}”给出整数，因此无法缩放。</translation>
    </message>
    <message>
        <source>The recipe {} has no silhouettes.</source>
        <translation>方案 {} 没有剪影。</translation>
    </message>
    <message>
        <source>The recipe {} needs boxes from {}. Extract with that detector first.</source>
        <translation>方案 {} 需要来自 {} 的边框。请先用该检测器提取。</translation>
    </message>
    <message>
        <source>The run {} cannot be written as ONNX. Those of the recipes default, thorough and starter can.</source>
        <translation>运行 {} 无法写为 ONNX。方案 default、thorough 和 starter 的运行可以。</translation>
    </message>
    <message>
        <source>The run {} has no score, since it was trained on everything or imported.</source>
        <translation>运行 {} 没有分数，因为它使用全部数据训练或是导入的。</translation>
    </message>
    <message>
        <source>The run {} is being trained.</source>
        <translation>运行 {} 正在训练。</translation>
    </message>
    <message>
        <source>The run {} is finished.</source>
        <translation>运行 {} 已完成。</translation>
    </message>
    <message>
        <source>The run {} is not finished. `amble train PROJECT --resume {}` goes on with it.</source>
        <translation>运行 {} 尚未完成。可用 `amble train PROJECT --resume {}` 继续。</translation>
    </message>
    <message>
        <source>The run {} predicts {}, so it cannot tell people apart. Choose one whose target is person.</source>
        <translation>运行 {} 预测的是 {}，无法区分人。请选择目标为 person 的运行。</translation>
    </message>
    <message>
        <source>The same as ant-colony-resnet101, on Inception-v3.</source>
        <translation>与 ant-colony-resnet101 相同，但使用 Inception-v3。</translation>
    </message>
    <message>
        <source>The seven Wide ResNets after 2 epochs with Muon, in batches a quarter as large. For a CPU. The paper&apos;s figures are for TUM-GAID.</source>
        <translation>七个 Wide ResNet，批大小为四分之一，用 Muon 训练 2 轮。适用于 CPU。论文的数字来自 TUM-GAID。</translation>
    </message>
    <message>
        <source>The seven Wide ResNets on CASIA-B at 90°, by window, after equal epochs. The paper&apos;s figures are for TUM-GAID.</source>
        <translation>七个 Wide ResNet 在 CASIA-B 的 90° 视角下训练相同轮数后按窗口评分。论文的数字来自 TUM-GAID。</translation>
    </message>
    <message>
        <source>The share of strangers must lie between {} and {}.</source>
        <translation>陌生人比例必须介于 {} 和 {} 之间。</translation>
    </message>
    <message>
        <source>The stored split</source>
        <translation>已保存的划分</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>The test share must lie between 0 and 1.</source>
        <translation>测试比例必须在 0 和 1 之间。</translation>
    </message>
    <message>
        <source>The tracks of {} have just changed. Look again, and repeat the edit.</source>
        <translation>{} 的轨迹刚刚发生了变化。请重新查看后再编辑。</translation>
    </message>
    <message>
        <source>The tracks of {} span more than the limit of {} boxes.</source>
        <translation>{} 的轨迹超过了 {} 个边框的上限。</translation>
    </message>
    <message>
        <source>The training side has only one {} ({}). Add or label walks of at least two.</source>
        <translation>训练集中只有一个 {}（{}）。请添加或标注至少两个的片段。</translation>
    </message>
    <message>
        <source>The video is labelled</source>
        <translation>该视频标注为</translation>
    </message>
    <message>
        <source>The video is no longer in the project.</source>
        <translation>该视频已不在项目中。</translation>
    </message>
    <message>
        <source>The weights &apos;{}&apos; do not fit the network of the recipe {}.</source>
        <translation>权重“{}”与方案 {} 的网络不符。</translation>
    </message>
    <message>
        <source>The weights {} that the recipe {} names are not there.</source>
        <translation>方案 {1} 指定的权重 {0} 不存在。</translation>
    </message>
    <message>
        <source>The {} ran out of memory. Try a batch smaller than {}.</source>
        <translation>{} 内存不足。请尝试小于 {} 的批量。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>目前没有可选项。</translation>
    </message>
    <message>
        <source>There are: {}.</source>
        <translation>可选项有：{}。</translation>
    </message>
    <message>
        <source>There is a run &apos;{}&apos; already.</source>
        <translation>已存在运行“{}”。</translation>
    </message>
    <message>
        <source>There is no experiment &apos;{}&apos;.{}</source>
        <translation>没有实验“{}”。{}</translation>
    </message>
    <message>
        <source>There is no format &apos;{}&apos;.{}</source>
        <translation>没有格式“{}”。{}</translation>
    </message>
    <message>
        <source>There is no layout &apos;{}&apos;.{}</source>
        <translation>没有目录结构“{}”。{}</translation>
    </message>
    <message>
        <source>There is no model &apos;{}&apos;.{} `amble models` lists them.</source>
        <translation>没有模型“{}”。{} `amble models` 会列出全部模型。</translation>
    </message>
    <message>
        <source>There is no protocol &apos;{}&apos;.{}</source>
        <translation>没有协议“{}”。{}</translation>
    </message>
    <message>
        <source>There is no recipe &apos;{}&apos;.{} Give a .toml file, or one of: {}.</source>
        <translation>没有方案“{}”。{} 请给出 .toml 文件，或以下之一：{}。</translation>
    </message>
    <message>
        <source>There is no run &apos;{}&apos;.{}</source>
        <translation>没有运行“{}”。{}</translation>
    </message>
    <message>
        <source>There is no split &apos;{}&apos;.{}</source>
        <translation>没有划分方式“{}”。{}</translation>
    </message>
    <message>
        <source>These are the walks and labels that the run {} had, without any that were too short.</source>
        <translation>这些是运行 {} 当时的片段和标签，不含过短的片段。</translation>
    </message>
    <message>
        <source>These rows of {} match no video: {}.</source>
        <translation>{} 的以下各行没有匹配的视频：{}。</translation>
    </message>
    <message>
        <source>This is the track&apos;s only keyframe. Delete the track instead.</source>
        <translation>这是该轨迹唯一的关键帧。请改为删除轨迹。</translation>
    </message>
    <message>
        <source>This network has no classifier, so it needs a training.metric_loss.</source>
        <translation>此网络没有分类器，因此需要设置 training.metric_loss。</translation>
    </message>
    <message>
        <source>This process cannot read the same videos as the job&apos;s first one.</source>
        <translation>此进程无法读取与作业首个进程相同的视频。</translation>
    </message>
    <message>
        <source>This split leaks: overlapping windows of each walk are on both sides, so its scores will be far too high.</source>
        <translation>此划分有泄漏：每个片段相互重叠的窗口出现在两侧，得分会严重偏高。</translation>
    </message>
    <message>
        <source>This split leaks: {} video(s) are on both sides, so its scores will be too high.</source>
        <translation>此划分有泄漏：{} 个视频同时出现在两侧，得分会偏高。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>To install what is missing: amble models get {}</source>
        <translation>安装缺少的模型：amble models get {}</translation>
    </message>
    <message>
        <source>Track {} has no box in frame {}.</source>
        <translation>轨迹 {} 在第 {} 帧没有边框。</translation>
    </message>
    <message>
        <source>Track {} is locked. Unlock it under Tracks.</source>
        <translation>轨迹 {} 已锁定。请在“轨迹”中解锁。</translation>
    </message>
    <message>
        <source>Track {} starts here, so there is nothing to split off.</source>
        <translation>轨迹 {} 从此处开始，没有可拆分的部分。</translation>
    </message>
    <message>
        <source>Trained on and never tested: {} {}.</source>
        <translation>参与了训练但从未被测试：{} {}。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>True</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>True \ predicted</source>
        <translation>真实 \ 预测</translation>
    </message>
    <message>
        <source>Two layers of a fine-tuned ResNet-101, kurtosis selection, correlation fusion, and an SVM. It sees clothes too.</source>
        <translation>微调 ResNet-101 的两层特征、峰度选择、相关性融合和 SVM。它也会看到衣着。</translation>
    </message>
    <message>
        <source>Unpacking {}</source>
        <translation>正在解压 {}</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>WRN_b256: WRN_k4 with batches of 256.</source>
        <translation>WRN_b256：批量为 256 的 WRN_k4。</translation>
    </message>
    <message>
        <source>WRN_ex3D: WRN_k4 behind a 3D convolution that is averaged over time.</source>
        <translation>WRN_ex3D：在 WRN_k4 之前加一层按时间平均的 3D 卷积。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v2: a wider 3D convolution in place of the first 2D one.</source>
        <translation>WRN_ex3D_v2：用更宽的 3D 卷积取代第一层 2D 卷积。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 at its full width, trained for 4 epochs with Muon in place of the paper&apos;s 400. For a CPU.</source>
        <translation>完整宽度的 WRN_ex3D_v3，用 Muon 训练 4 轮，而非论文的 400 轮。适用于 CPU。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 names CASIA-B&apos;s people at 90°, by window. The paper&apos;s figure is for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 在 90° 视角下按窗口识别 CASIA-B 中的人。论文的数字来自 TUM-GAID。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 names KTH&apos;s people, by window; honestly, with each scenario left out in turn. The paper&apos;s figure is for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 按窗口识别 KTH 中的人；无泄漏划分轮流留出每个场景。论文的数字来自 TUM-GAID。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 on CASIA-B&apos;s normal walks at 90°, split by sequence. The paper&apos;s figure is WRN_ex3D&apos;s, for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 用于 CASIA-B 90° 视角的正常行走，按序列划分。论文的数字是 WRN_ex3D 在 TUM-GAID 上的结果。</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3: WRN_ex3D_v2 with learned weights over time. The paper&apos;s best.</source>
        <translation>WRN_ex3D_v3：时间权重可学习的 WRN_ex3D_v2，论文中的最佳网络。</translation>
    </message>
    <message>
        <source>WRN_k4: a Wide ResNet on 25 frames of flow, stacked as channels.</source>
        <translation>WRN_k4：以 25 帧光流按通道堆叠为输入的 Wide ResNet。</translation>
    </message>
    <message>
        <source>WRN_k8: WRN_k4, twice as wide.</source>
        <translation>WRN_k8：宽度加倍的 WRN_k4。</translation>
    </message>
    <message>
        <source>WRN_kernel5: WRN_k4 with 5×5 kernels at the front.</source>
        <translation>WRN_kernel5：前端使用 5×5 卷积核的 WRN_k4。</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走片段</translation>
    </message>
    <message>
        <source>Walks that were enrolled from {} are left out: {}</source>
        <translation>从 {} 注册的片段被略去：{}</translation>
    </message>
    <message>
        <source>Without the detector yolo-fastest, people are found by their motion, which needs a still camera.</source>
        <translation>没有检测器 yolo-fastest 时，只能根据运动检测行人，这需要固定的摄像机。</translation>
    </message>
    <message>
        <source>Without the mask network mediapipe-pose, silhouettes need a still camera and a plain background, and fewer people are named.</source>
        <translation>没有掩码网络 mediapipe-pose 时，剪影需要固定的摄像机和简洁的背景，能识别的人也更少。</translation>
    </message>
    <message>
        <source>a gallery</source>
        <translation>底库</translation>
    </message>
    <message>
        <source>a network&apos;s layout</source>
        <translation>网络结构</translation>
    </message>
    <message>
        <source>a shape is negative</source>
        <translation>某个维度为负</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>adapt</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>any of these formats: {}</source>
        <translation>以下任一格式：{}</translation>
    </message>
    <message>
        <source>augmentation</source>
        <translation>数据增强</translation>
    </message>
    <message>
        <source>backbone</source>
        <translation>骨干网络</translation>
    </message>
    <message>
        <source>based_on</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>batch_normalize</source>
        <translation>批归一化</translation>
    </message>
    <message>
        <source>batch_parts</source>
        <translation>批量份数</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>box_filter</source>
        <translation>方框滤波</translation>
    </message>
    <message>
        <source>boxes of the class</source>
        <translation>以下类别的边框：</translation>
    </message>
    <message>
        <source>boxes that are marked to be ignored</source>
        <translation>标记为忽略的边框</translation>
    </message>
    <message>
        <source>boxes that have no size or lie far outside the picture</source>
        <translation>没有大小或远在画面之外的边框</translation>
    </message>
    <message>
        <source>boxes whose visibility is 0</source>
        <translation>可见度为 0 的框</translation>
    </message>
    <message>
        <source>channels_2d</source>
        <translation>2D 通道数</translation>
    </message>
    <message>
        <source>channels_3d</source>
        <translation>3D 通道数</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>compaction</source>
        <translation>时间压缩</translation>
    </message>
    <message>
        <source>compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>cross_entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>crowds and annotations without a box</source>
        <translation>人群及没有边框的标注</translation>
    </message>
    <message>
        <source>cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>decay_epochs</source>
        <translation>衰减轮数</translation>
    </message>
    <message>
        <source>dense_norm</source>
        <translation>全连接层批归一化</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>detections_per_second</source>
        <translation>每秒检测次数</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>检测器</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>embedding</source>
        <translation>嵌入维度</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>erase</source>
        <translation>随机擦除</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>滤波器数</translation>
    </message>
    <message>
        <source>first_kernel</source>
        <translation>首层卷积核</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>光流</translation>
    </message>
    <message>
        <source>flow needs a next frame</source>
        <translation>光流需要下一帧</translation>
    </message>
    <message>
        <source>fold {} of {}</source>
        <translation>第 {} 折，共 {} 折</translation>
    </message>
    <message>
        <source>found nobody</source>
        <translation>没有找到人</translation>
    </message>
    <message>
        <source>found people, but nobody walking</source>
        <translation>找到了人，但没有人在行走</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>分组数</translation>
    </message>
    <message>
        <source>head</source>
        <translation>输出头</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏单元数</translation>
    </message>
    <message>
        <source>input_scale</source>
        <translation>输入缩放</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>it holds the unknown type {}</source>
        <translation>含有未知类型 {}</translation>
    </message>
    <message>
        <source>it is cut short or of another format</source>
        <translation>不完整或格式不符</translation>
    </message>
    <message>
        <source>it is cut short; the first {} frames can be read</source>
        <translation>文件不完整；可读取前 {} 帧</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>its checksum does not match</source>
        <translation>校验和不符</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>least_length</source>
        <translation>最小长度</translation>
    </message>
    <message>
        <source>least_speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>least_steps</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>lists_views</source>
        <translation>列出视角</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>matcher</source>
        <translation>匹配器</translation>
    </message>
    <message>
        <source>mean_shape</source>
        <translation>平均形状</translation>
    </message>
    <message>
        <source>members</source>
        <translation>集成成员数</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>metric_loss</source>
        <translation>度量损失</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>mixed_precision</source>
        <translation>混合精度</translation>
    </message>
    <message>
        <source>most_walks</source>
        <translation>最多行走片段数</translation>
    </message>
    <message>
        <source>most_windows</source>
        <translation>最多窗口数</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>no steady steps can be seen</source>
        <translation>看不到稳定的步伐</translation>
    </message>
    <message>
        <source>nothing, so it has no score</source>
        <translation>无，因此没有分数</translation>
    </message>
    <message>
        <source>one that is unreadable ({})</source>
        <translation>一个无法读取的（{}）</translation>
    </message>
    <message>
        <source>optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>other shapes</source>
        <translation>其他形状</translation>
    </message>
    <message>
        <source>pad</source>
        <translation>是否填充</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>patience</source>
        <translation>早停耐心值</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>person or video</source>
        <translation>人员或视频</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>plateau_epochs</source>
        <translation>平台期轮数</translation>
    </message>
    <message>
        <source>pooled</source>
        <translation>按行池化</translation>
    </message>
    <message>
        <source>power</source>
        <translation>幂次</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>refine</source>
        <translation>细化</translation>
    </message>
    <message>
        <source>rejoin</source>
        <translation>验证集并入时机</translation>
    </message>
    <message>
        <source>representation</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>row {} ({})</source>
        <translation>第 {} 行（{}）</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>sampled_steps</source>
        <translation>采样步数</translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>second_layer</source>
        <translation>第二层</translation>
    </message>
    <message>
        <source>selector</source>
        <translation>特征选择器</translation>
    </message>
    <message>
        <source>selector.second_layer is {}, but the network gives only {} features.</source>
        <translation>selector.second_layer 为 {}，但网络只给出 {} 个特征。</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>siamese</source>
        <translation>孪生</translation>
    </message>
    <message>
        <source>side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>skipped to even out the frame rate</source>
        <translation>为统一帧率而跳过</translation>
    </message>
    <message>
        <source>skipped to undo slow motion</source>
        <translation>为还原慢动作而跳过</translation>
    </message>
    <message>
        <source>smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>squeeze</source>
        <translation>横向缩放</translation>
    </message>
    <message>
        <source>standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>首层宽度</translation>
    </message>
    <message>
        <source>steps_per_second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>still_background</source>
        <translation>背景静止</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>stride_scaling</source>
        <translation>步长归一化</translation>
    </message>
    <message>
        <source>strip_distance</source>
        <translation>按条带计算距离</translation>
    </message>
    <message>
        <source>strips</source>
        <translation>条带数</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>the classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>the edge of the picture cuts the person</source>
        <translation>人被画面边缘截断</translation>
    </message>
    <message>
        <source>the format {}</source>
        <translation>{} 格式</translation>
    </message>
    <message>
        <source>the labels of a video without walks, or review marks</source>
        <translation>无片段视频的标签和复查标记</translation>
    </message>
    <message>
        <source>the person is hidden for much of the walk</source>
        <translation>行人在大部分时间里被遮挡</translation>
    </message>
    <message>
        <source>the person is hidden, or the silhouette is noisy</source>
        <translation>行人被遮挡，或剪影噪声过多</translation>
    </message>
    <message>
        <source>the person is too small in the picture</source>
        <translation>行人在画面中太小</translation>
    </message>
    <message>
        <source>the picture or the box jumps</source>
        <translation>画面或边框跳动</translation>
    </message>
    <message>
        <source>the silhouette is empty</source>
        <translation>剪影为空</translation>
    </message>
    <message>
        <source>the silhouettes are noisy</source>
        <translation>剪影噪声过多</translation>
    </message>
    <message>
        <source>the tensor {} is cut short</source>
        <translation>张量 {} 不完整</translation>
    </message>
    <message>
        <source>the video repeats a frame</source>
        <translation>视频重复了一帧</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>tracks of other shapes</source>
        <translation>其他形状的轨迹</translation>
    </message>
    <message>
        <source>tracks, walks, labels, scores, keyframes, occlusion, or what lies outside the picture</source>
        <translation>轨迹、行走片段、标签、分数、关键帧、遮挡或画面之外的内容</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>trim</source>
        <translation>两端裁去</translation>
    </message>
    <message>
        <source>trimmed from the end of the walk</source>
        <translation>从片段两端裁去</translation>
    </message>
    <message>
        <source>tune_norms</source>
        <translation>微调批归一化</translation>
    </message>
    <message>
        <source>tuned_blocks</source>
        <translation>微调块数</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>two_layers</source>
        <translation>两层</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变体数</translation>
    </message>
    <message>
        <source>video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>walks, labels, scores or keyframes</source>
        <translation>片段、标签、得分和关键帧</translation>
    </message>
    <message>
        <source>warp_chance</source>
        <translation>形变概率</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>weight_decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重文件</translation>
    </message>
    <message>
        <source>widening</source>
        <translation>加宽倍数</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>windows_per_class</source>
        <translation>每类窗口数</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>{:.0f} min</source>
        <translation>{:.0f} 分钟</translation>
    </message>
    <message>
        <source>{:.0f}% at random</source>
        <translation>随机 {:.0f}%</translation>
    </message>
    <message>
        <source>{} (published)</source>
        <translation>{}（已发表）</translation>
    </message>
    <message>
        <source>{} It may hold {}, so delete that run&apos;s folder first.</source>
        <translation>{} 其中可能含有 {}，请先删除该运行的文件夹。</translation>
    </message>
    <message>
        <source>{} The last good checkpoint is kept.</source>
        <translation>{} 最后一个正常的检查点已保留。</translation>
    </message>
    <message>
        <source>{} already holds other files. Give the demo a folder of its own.</source>
        <translation>{} 中已有其他文件。请为示例单独指定文件夹。</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} 及另外 {} 个</translation>
    </message>
    <message>
        <source>{} does not answer.</source>
        <translation>{} 没有响应。</translation>
    </message>
    <message>
        <source>{} does not belong to this run.</source>
        <translation>{} 不属于此运行。</translation>
    </message>
    <message>
        <source>{} does not describe a detector.</source>
        <translation>{} 描述的不是检测器。</translation>
    </message>
    <message>
        <source>{} does not exist.</source>
        <translation>{} 不存在。</translation>
    </message>
    <message>
        <source>{} does not fit the network: it has no tensor {}.</source>
        <translation>{} 与网络不符：缺少张量 {}。</translation>
    </message>
    <message>
        <source>{} does not fit the network: {} has the shape {}, not {}.</source>
        <translation>{} 与网络不符：{} 的形状是 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>{} does not fit, and gives no labels to: {}.</source>
        <translation>{} 不匹配，未给以下项提供标签：{}。</translation>
    </message>
    <message>
        <source>{} does not hold regions.</source>
        <translation>{} 不含区域数据。</translation>
    </message>
    <message>
        <source>{} does not show whether its pictures count the frames of {} from 0, as CVAT does, or from 1, as FFmpeg does. Say which with --count-from.</source>
        <translation>无法从 {} 判断其图片对 {} 的帧是像 CVAT 那样从 0 计数，还是像 FFmpeg 那样从 1 计数。请用 --count-from 指明。</translation>
    </message>
    <message>
        <source>{} fits no name, such as {}. It must cover the whole name without its extension.</source>
        <translation>{} 不匹配任何名称，例如 {}。它必须覆盖除扩展名外的整个名称。</translation>
    </message>
    <message>
        <source>{} gives no labels to: {}.</source>
        <translation>{} 未给以下项提供标签：{}。</translation>
    </message>
    <message>
        <source>{} gives track {} two boxes in frame {}, counting from 0.</source>
        <translation>{} 中轨迹 {} 在第 {} 帧（从 0 计）有两个边框。</translation>
    </message>
    <message>
        <source>{} has a box in frame {}, and counted from {}, {} has frames {} to {}.</source>
        <translation>{} 在第 {} 帧有边框，而从 {} 计数时，{} 只有第 {} 至 {} 帧。</translation>
    </message>
    <message>
        <source>{} has been changed since, by extraction or by another program.</source>
        <translation>{} 此后已被提取或其他程序更改。</translation>
    </message>
    <message>
        <source>{} has changed since it was imported. Import it again.</source>
        <translation>{} 在导入后已改变。请重新导入。</translation>
    </message>
    <message>
        <source>{} has changed since it was imported. {}</source>
        <translation>{} 在导入后已改变。{}</translation>
    </message>
    <message>
        <source>{} has format version {}, and this Amble reads up to {}. Update Amble.</source>
        <translation>{} 的格式版本为 {}，而此 Amble 最高支持 {}。请更新 Amble。</translation>
    </message>
    <message>
        <source>{} has frames 0 to {}; there is no frame {}.</source>
        <translation>{} 只有第 0 至 {} 帧；没有第 {} 帧。</translation>
    </message>
    <message>
        <source>{} has frames of {}×{}; a side must be from 1 to {} pixels.</source>
        <translation>{} 的帧尺寸为 {}×{}；边长必须在 1 到 {} 像素之间。</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} cells.</source>
        <translation>{} 超过了 {} 个单元格的上限。</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} frames. Cut it into parts.</source>
        <translation>{} 超过了 {} 帧的上限。请将其切分。</translation>
    </message>
    <message>
        <source>{} has no boxes of people, so {} stays as it is.</source>
        <translation>{} 没有人的边框，因此 {} 保持不变。</translation>
    </message>
    <message>
        <source>{} has no frame that can be decoded.</source>
        <translation>{} 没有可解码的帧。</translation>
    </message>
    <message>
        <source>{} has no header row. It needs a column named video, and one for each label, as in: video,person</source>
        <translation>{} 没有表头行。它需要名为 video 的列，且每个标签一列，如：video,person</translation>
    </message>
    <message>
        <source>{} has no video stream.</source>
        <translation>{} 没有视频流。</translation>
    </message>
    <message>
        <source>{} has no walk that is good enough to enrol: {}.</source>
        <translation>{} 中没有质量足以注册的行走片段：{}。</translation>
    </message>
    <message>
        <source>{} has no walk{} of {} s or more in which the whole person is seen.</source>
        <translation>{}{} 中没有长达 {} 秒且全身可见的行走片段。</translation>
    </message>
    <message>
        <source>{} has several tasks, and a &lt;{}&gt; that belongs to none of them.</source>
        <translation>{} 含有多个任务，且有一个 &lt;{}&gt; 不属于其中任何一个。</translation>
    </message>
    <message>
        <source>{} has stopped sending.</source>
        <translation>{} 已停止发送。</translation>
    </message>
    <message>
        <source>{} has the classes {}. Say which are people.</source>
        <translation>{} 含有类别 {}。请指明哪些是人。</translation>
    </message>
    <message>
        <source>{} has the {} checksum {}, not {}. It was not installed.</source>
        <translation>{} 的 {} 校验和是 {}，而不是 {}。未安装。</translation>
    </message>
    <message>
        <source>{} has too few boxes for the run&apos;s walks.</source>
        <translation>{} 的边框数量少于该运行的片段所需。</translation>
    </message>
    <message>
        <source>{} has tracks that you edited or imported, which {} would replace. Allow that with --replace.</source>
        <translation>{} 有您编辑或导入的轨迹，{} 会替换它们。请用 --replace 允许替换。</translation>
    </message>
    <message>
        <source>{} has two columns named {}.</source>
        <translation>{} 有两列都叫 {}。</translation>
    </message>
    <message>
        <source>{} holds a file that cannot be unpacked safely: &apos;{}&apos;.</source>
        <translation>{} 含有无法安全解压的文件：“{}”。</translation>
    </message>
    <message>
        <source>{} holds boxes in several formats: {}. Name the one to read.</source>
        <translation>{} 含有多种格式的边框：{}。请指明要读取哪一种。</translation>
    </message>
    <message>
        <source>{} holds no boxes in {}.</source>
        <translation>{} 中没有边框属于{}。</translation>
    </message>
    <message>
        <source>{} holds no images.</source>
        <translation>{} 中没有图像。</translation>
    </message>
    <message>
        <source>{} holds no settings.</source>
        <translation>{} 中没有设置。</translation>
    </message>
    <message>
        <source>{} holds no silhouettes: they are an array of frames × height × width, of uint8, in C order.</source>
        <translation>{} 不含剪影：剪影应为 帧 × 高 × 宽 的 uint8 数组，按 C 顺序存储。</translation>
    </message>
    <message>
        <source>{} holds no videos and no folders of frames.</source>
        <translation>{} 中没有视频，也没有帧文件夹。</translation>
    </message>
    <message>
        <source>{} is a detector, so it names no walks. Its mAP is {:.2f}. To extract with it, choose the detector {}.</source>
        <translation>{} 是检测器，不识别片段。其 mAP 为 {:.2f}。要用它提取，请选择检测器 {}。</translation>
    </message>
    <message>
        <source>{} is damaged or is no image.</source>
        <translation>{} 已损坏或不是图像。</translation>
    </message>
    <message>
        <source>{} is damaged, or is not a checkpoint of float tensors in PyTorch&apos;s older format.</source>
        <translation>{} 已损坏，或不是 PyTorch 旧格式的浮点张量检查点。</translation>
    </message>
    <message>
        <source>{} is damaged, or is not a pickle of one NumPy array.</source>
        <translation>{} 已损坏，或不是单个 NumPy 数组的 pickle。</translation>
    </message>
    <message>
        <source>{} is damaged: a video has no hash.</source>
        <translation>{} 已损坏：某个视频没有哈希值。</translation>
    </message>
    <message>
        <source>{} is damaged: a walk has no video.</source>
        <translation>{} 已损坏：某个片段没有视频。</translation>
    </message>
    <message>
        <source>{} is damaged: frame {} cannot be decoded.</source>
        <translation>{} 已损坏：无法解码第 {} 帧。</translation>
    </message>
    <message>
        <source>{} is damaged: it cannot be decompressed.</source>
        <translation>{} 已损坏：无法解压。</translation>
    </message>
    <message>
        <source>{} is damaged: its header is not that of a safetensors file.</source>
        <translation>{} 已损坏：其文件头不是 safetensors 格式。</translation>
    </message>
    <message>
        <source>{} is damaged: its tracks, walks and labels do not agree.</source>
        <translation>{} 已损坏：其轨迹、片段和标签不一致。</translation>
    </message>
    <message>
        <source>{} is damaged: {}</source>
        <translation>{} 已损坏：{}</translation>
    </message>
    <message>
        <source>{} is damaged: {} cannot be unpacked.</source>
        <translation>{} 已损坏：无法解压 {}。</translation>
    </message>
    <message>
        <source>{} is damaged: {}.</source>
        <translation>{} 已损坏：{}。</translation>
    </message>
    <message>
        <source>{} is empty or is not an Amble database.</source>
        <translation>{} 为空或不是 Amble 数据库。</translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <translation>{} 为空。</translation>
    </message>
    <message>
        <source>{} is for pictures of {}×{}, and {} is {}×{}.</source>
        <translation>{} 对应 {}×{} 的图片，而 {} 是 {}×{}。</translation>
    </message>
    <message>
        <source>{} is gone. Import it from its new place, and it keeps its tracks and labels.</source>
        <translation>{} 已不在原处。从新位置导入即可保留其轨迹和标签。</translation>
    </message>
    <message>
        <source>{} is held by another program. Try again when it is done.</source>
        <translation>{} 正被另一个程序占用。请等它结束后重试。</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} for {}.</source>
        <translation>{0} 超过了{2}的大小上限 {1}。</translation>
    </message>
    <message>
        <source>{} is longer than the limit of {} hours. Cut it into parts.</source>
        <translation>{} 超过了 {} 小时的上限。请将其切分。</translation>
    </message>
    <message>
        <source>{} is named after no video of the project. Import the video first, or say which it is.</source>
        <translation>{} 的名称与项目中任何视频都不对应。请先导入视频，或指明是哪一个。</translation>
    </message>
    <message>
        <source>{} is no xlsx workbook, or it is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>{} 不是 xlsx 工作簿，或已损坏、设有密码。请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>{} is no xlsx workbook. Save it again as xlsx or CSV.</source>
        <translation>{} 不是 xlsx 工作簿。请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>{} is not CVAT&apos;s: it has no &lt;annotations&gt;.</source>
        <translation>{} 不是 CVAT 文件：缺少 &lt;annotations&gt;。</translation>
    </message>
    <message>
        <source>{} is not MediaPipe&apos;s pose network.</source>
        <translation>{} 不是 MediaPipe 的姿态网络。</translation>
    </message>
    <message>
        <source>{} is not RAFT for {}×{} input.</source>
        <translation>{} 不是输入为 {}×{} 的 RAFT。</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>{} 不是 UTF-8 文本。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>{} is not VOC&apos;s: it has no &lt;annotation&gt;.</source>
        <translation>{} 不是 VOC 文件：缺少 &lt;annotation&gt;。</translation>
    </message>
    <message>
        <source>{} is not a YOLOX model for {}×{} input.</source>
        <translation>{} 不是输入为 {}×{} 的 YOLOX 模型。</translation>
    </message>
    <message>
        <source>{} is not a checkpoint.</source>
        <translation>{} 不是检查点。</translation>
    </message>
    <message>
        <source>{} is not a model that Amble has exported.</source>
        <translation>{} 不是 Amble 导出的模型。</translation>
    </message>
    <message>
        <source>{} is not a plain file.</source>
        <translation>{} 不是普通文件。</translation>
    </message>
    <message>
        <source>{} is not a video, or it is damaged or cut short.</source>
        <translation>{} 不是视频，或已损坏、不完整。</translation>
    </message>
    <message>
        <source>{} is not an Amble project. `amble import` makes one.</source>
        <translation>{} 不是 Amble 项目。可用 `amble import` 创建。</translation>
    </message>
    <message>
        <source>{} is not sound COCO: {}</source>
        <translation>{} 不是有效的 COCO 文件：{}</translation>
    </message>
    <message>
        <source>{} is of the same frames as {}, so it is left out.</source>
        <translation>{} 与 {} 涉及相同的帧，因此被略去。</translation>
    </message>
    <message>
        <source>{} is the same as {}, which the project already holds.</source>
        <translation>{} 与项目中已有的 {} 相同。</translation>
    </message>
    <message>
        <source>{} lists both {} and {}. Export each video on its own.</source>
        <translation>{} 同时列有 {} 和 {}。请分别导出每个视频。</translation>
    </message>
    <message>
        <source>{} of {} folds, {}</source>
        <translation>{} / {} 折，{}</translation>
    </message>
    <message>
        <source>{} test walk(s) were too short or unreadable, and count as wrong.</source>
        <translation>{} 个测试片段过短或无法读取，按错误计。</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 至 {}</translation>
    </message>
    <message>
        <source>{} trains a detector, which has no ranks to compare. Use `amble train`.</source>
        <translation>{} 训练的是检测器，没有可比较的名次。请用 `amble train`。</translation>
    </message>
    <message>
        <source>{} unpacks to more than the limit of {} MiB for a table.</source>
        <translation>{} 解压后超过了表格 {} MiB 的上限。</translation>
    </message>
    <message>
        <source>{} uses the codec {}, which cannot be decoded.</source>
        <translation>{} 使用了无法解码的编码 {}。</translation>
    </message>
    <message>
        <source>{} video(s) have no walks, so they are in no score.</source>
        <translation>{} 个视频没有行走片段，因此不计入任何得分。</translation>
    </message>
    <message>
        <source>{} video(s) seem to be copies of others, and are split as one with them.</source>
        <translation>{} 个视频似乎是其他视频的副本，划分时视为同一个。</translation>
    </message>
    <message>
        <source>{} walk(s) are left out of training because they share a {} with the test side.</source>
        <translation>{} 个片段因与测试集属于同一{}而未参与训练。</translation>
    </message>
    <message>
        <source>{} walk(s) are too short or poor to enrol.</source>
        <translation>有 {} 个行走片段太短或质量太差，无法注册。</translation>
    </message>
    <message>
        <source>{} walk(s) have no {} label and are not used.</source>
        <translation>{} 个片段没有 {} 标签，未被使用。</translation>
    </message>
    <message>
        <source>{} was enrolled from {} under another run. Enrol them again for this one.</source>
        <translation>{} 是在另一个运行下从 {} 注册的。请为此运行重新注册。</translation>
    </message>
    <message>
        <source>{} would pass the limit of {} walks in a project. Start another.</source>
        <translation>{} 将超过每个项目 {} 个片段的上限。请新建项目。</translation>
    </message>
    <message>
        <source>{} {}, but walks like {} ({:.2f} against {:.2f})</source>
        <translation>{} {}，但步态像 {}（{:.2f} 对 {:.2f}）</translation>
    </message>
    <message>
        <source>{}, a track&apos;s id</source>
        <translation>{}，某条轨迹的编号</translation>
    </message>
    <message>
        <source>{}, annotation {}</source>
        <translation>{}，标注 {}</translation>
    </message>
    <message>
        <source>{}, by always naming the commonest of {} values of {}</source>
        <translation>{}，即总是给出 {} 个 {} 取值中最常见的一个</translation>
    </message>
    <message>
        <source>{}, cell {}: it holds an error, or a formula that has not been worked out. Save it again from a spreadsheet.</source>
        <translation>{}，单元格 {}：含有错误或尚未计算的公式。请用电子表格软件重新保存。</translation>
    </message>
    <message>
        <source>{}, frame {}</source>
        <translation>{}，第 {} 帧</translation>
    </message>
    <message>
        <source>{}, image {}</source>
        <translation>{}，图像 {}</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}，第 {} 行</translation>
    </message>
    <message>
        <source>{}, line {}: Amble cannot use the layer [{}] with {}={}.</source>
        <translation>{}，第 {} 行：Amble 无法使用层 [{}]（{}={}）。</translation>
    </message>
    <message>
        <source>{}, line {}: it is not sound XML: {}.</source>
        <translation>{}，第 {} 行：不是有效的 XML：{}。</translation>
    </message>
    <message>
        <source>{}, line {}: this is no Darknet layout.</source>
        <translation>{}，第 {} 行：这不是 Darknet 网络结构。</translation>
    </message>
    <message>
        <source>{}, line {}: {}.</source>
        <translation>{}，第 {} 行：{}。</translation>
    </message>
    <message>
        <source>{}, named by {}</source>
        <translation>{}，由{}识别</translation>
    </message>
    <message>
        <source>{}, row {}: a quote is never closed.</source>
        <translation>{}，第 {} 行：引号没有闭合。</translation>
    </message>
    <message>
        <source>{}, row {}: there are more cells than the header has. Put quotes around a value that holds the separator.</source>
        <translation>{}，第 {} 行：单元格比表头多。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>{}, track {}</source>
        <translation>{}，轨迹 {}</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not a number.</source>
        <translation>{}：“{}”不是数字。</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not a whole number.</source>
        <translation>{}：“{}”不是整数。</translation>
    </message>
    <message>
        <source>{}: OpenCV failed in {}: {}</source>
        <translation>{}：OpenCV 在 {} 中出错：{}</translation>
    </message>
    <message>
        <source>{}: YOLO&apos;s boxes are in shares of the picture, and this one seems to be in pixels.</source>
        <translation>{}：YOLO 的边框以画面比例表示，而这个似乎是像素值。</translation>
    </message>
    <message>
        <source>{}: a detector&apos;s boxes do not move with its pictures, so only gain and erase can augment them.</source>
        <translation>{}：检测器的边框不会随图片移动，因此只能用 gain 和 erase 做增强。</translation>
    </message>
    <message>
        <source>{}: a line needs a class, a centre and a size.</source>
        <translation>{}：每行需要类别、中心和尺寸。</translation>
    </message>
    <message>
        <source>{}: a recipe has no table [{}].{}</source>
        <translation>{}：方案中没有 [{}] 表。{}</translation>
    </message>
    <message>
        <source>{}: a row needs frame, track, left, top, width and height.</source>
        <translation>{}：每行需要帧、轨迹、左、上、宽和高。</translation>
    </message>
    <message>
        <source>{}: found nobody walking.</source>
        <translation>{}：没有找到行走的人。</translation>
    </message>
    <message>
        <source>{}: frameRate is &apos;{}&apos;, which is no number.</source>
        <translation>{}：frameRate 为“{}”，不是数字。</translation>
    </message>
    <message>
        <source>{}: its image is not listed.</source>
        <translation>{}：其图像不在列表中。</translation>
    </message>
    <message>
        <source>{}: left out {} ({}).</source>
        <translation>{}：已略去 {}（{}）。</translation>
    </message>
    <message>
        <source>{}: rows {} and {} both fit {}, and give it different labels.</source>
        <translation>{}：第 {} 行和第 {} 行都匹配 {}，但给出的标签不同。</translation>
    </message>
    <message>
        <source>{}: the frame rate ({}) is {}; it must be from {} to {}.</source>
        <translation>{}：帧率（{}）为 {}；必须在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>{}: the name &apos;{}&apos; is empty, or is given twice in different letter case.</source>
        <translation>{}：名称“{}”为空，或以不同的大小写出现了两次。</translation>
    </message>
    <message>
        <source>{}: the picture {} is no frame of {}.</source>
        <translation>{}：图片 {} 不是 {} 的帧。</translation>
    </message>
    <message>
        <source>{}: the pictures {} and {} have one number. Import one video at a time.</source>
        <translation>{}：图片 {} 和 {} 的编号相同。请每次只导入一个视频。</translation>
    </message>
    <message>
        <source>{}: the representation frames and the network yolo-squeezenet go only with each other.</source>
        <translation>{}：frames 表示和 yolo-squeezenet 网络只能搭配使用。</translation>
    </message>
    <message>
        <source>{}: there is no setting &apos;{}&apos;.{}</source>
        <translation>{}：没有设置项“{}”。{}</translation>
    </message>
    <message>
        <source>{}: this is a polygon or a pose. Export boxes.</source>
        <translation>{}：这是多边形或姿态。请导出边框。</translation>
    </message>
    <message>
        <source>{}: took its only class, &apos;{}&apos;, for people.</source>
        <translation>{}：已将其唯一的类别“{}”视为人。</translation>
    </message>
    <message>
        <source>{}: {} must be a number from {} to {}.</source>
        <translation>{}：{} 必须是 {} 到 {} 之间的数。</translation>
    </message>
    <message>
        <source>{}: {} must be a number, a text, true or false.</source>
        <translation>{}：{} 必须是数字、文本、true 或 false。</translation>
    </message>
    <message>
        <source>{}: {} must be a text in quotes.</source>
        <translation>{}：{} 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>{}: {} must be a whole number from {} to {}.</source>
        <translation>{}：{} 必须是 {} 到 {} 之间的整数。</translation>
    </message>
    <message>
        <source>{}: {} must be one of {}.{}</source>
        <translation>{}：{} 必须是以下之一：{}。{}</translation>
    </message>
    <message>
        <source>{}: {} must be true or false.</source>
        <translation>{}：{} 必须是 true 或 false。</translation>
    </message>
</context>
</TS>
