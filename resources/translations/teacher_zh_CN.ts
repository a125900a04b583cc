<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>1  The first is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1  第一个更好</translation>
    </message>
    <message>
        <source>1 or 2 chooses · Space plays both again · Backspace goes back · → skips two that are alike</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1 或 2 选择 · 空格重播两个 · 退格键返回 · 差不多时按 → 跳过</translation>
    </message>
    <message>
        <source>1 to 5 rates · Space plays again · Backspace goes back · → skips</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1 到 5 评分 · 空格重播 · 退格键返回 · → 跳过</translation>
    </message>
    <message>
        <source>2  The second is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2  第二个更好</translation>
    </message>
    <message>
        <source>A PIN keeps pupils out of the teacher&apos;s side.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码可防止学生进入教师界面。</translation>
    </message>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码至少需要 {count} 位数字或字母。</translation>
    </message>
    <message>
        <source>A lesson holds at most {count} words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一课最多有 {count} 个词。</translation>
    </message>
    <message>
        <source>A lesson needs at least one word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一课至少要有一个词。</translation>
    </message>
    <message>
        <source>A page for each pupil (PDF)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每位学生一页（PDF）…</translation>
    </message>
    <message>
        <source>A test. Tries for each word:</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>测验。每个词的次数：</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a lesson first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请先添加课程。</translation>
    </message>
    <message>
        <source>Add a word list</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>添加词表</translation>
    </message>
    <message>
        <source>Add a word or sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>添加单词或句子</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>之后</translation>
    </message>
    <message>
        <source>After an update</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更新之后</translation>
    </message>
    <message>
        <source>Agreement between raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分人之间的一致程度</translation>
    </message>
    <message>
        <source>All your ratings are the same, so there is nothing to learn. Rate better and worse recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您的评分全都相同，无法从中学习。请给较好和较差的录音都评分。</translation>
    </message>
    <message>
        <source>Already in the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已在班级中</translation>
    </message>
    <message>
        <source>Another rater…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>其他评分人…</translation>
    </message>
    <message>
        <source>Any accepted reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>任何可接受的读音</translation>
    </message>
    <message>
        <source>As practice or as a test, for everyone or a few.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>作为练习或测验，布置给全班或部分学生。</translation>
    </message>
    <message>
        <source>Ask a colleague to rate too, under “Listen and rate”, to see how well you agree.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请同事也在“听录音评分”中评分，即可查看你们的一致程度。</translation>
    </message>
    <message>
        <source>Assign</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>布置</translation>
    </message>
    <message>
        <source>Assign work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Assigned: {title}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已布置：{title}</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>作业</translation>
    </message>
    <message>
        <source>Average gap, in stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>平均相差星数</translation>
    </message>
    <message>
        <source>Average stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>平均星数</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每天的平均星数</translation>
    </message>
    <message>
        <source>Back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Backups</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>备份</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>之前</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>By a stick or a shared folder. Not needed if pupils use this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>通过 U 盘或共享文件夹。学生用这台电脑则无需分享。</translation>
    </message>
    <message>
        <source>By files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>通过文件</translation>
    </message>
    <message>
        <source>By pupil (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按学生 (r)</translation>
    </message>
    <message>
        <source>By word (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按单词 (r)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot be said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法朗读</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更改 PIN 码</translation>
    </message>
    <message>
        <source>Check and edit</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>检查和编辑</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>设置 PIN 码</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请至少选择一名学生。</translation>
    </message>
    <message>
        <source>Choosing recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在挑选录音…</translation>
    </message>
    <message>
        <source>Class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级文件夹</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>密码</translation>
    </message>
    <message>
        <source>Collect pupils&apos; files…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>收取学生的文件…</translation>
    </message>
    <message>
        <source>Collected files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已收取的文件</translation>
    </message>
    <message>
        <source>Collecting…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在收取…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Comment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评语</translation>
    </message>
    <message>
        <source>Comment for the pupil (C)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>给学生的评语 (C)</translation>
    </message>
    <message>
        <source>Compare two</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Copies that this computer cannot reach</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这台电脑无法清除的副本</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>重新计入</translation>
    </message>
    <message>
        <source>Count rare ranks as much as common ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>少见的星级与常见的同等重要</translation>
    </message>
    <message>
        <source>Create</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>创建</translation>
    </message>
    <message>
        <source>Create a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>创建班级</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习天数</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete recordings older than {count} days, now and from now on? This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从现在起删除超过 {count} 天的录音吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete this yourself, and any copy of it: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请自行删除此文件及其所有副本：{path}</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Do not count it</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>专练</translation>
    </message>
    <message>
        <source>Drill: {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>专练：{sound}</translation>
    </message>
    <message>
        <source>Due</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>截止</translation>
    </message>
    <message>
        <source>Due date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Due on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>截止于</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{date}截止</translation>
    </message>
    <message>
        <source>Each dot is one of your ratings. The steps are the tutor&apos;s stars: dashed before, solid after.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每个点是您的一次评分。阶梯线是程序给的星数：虚线为之前，实线为之后。</translation>
    </message>
    <message>
        <source>Each rating is checked against a tutor that did not learn from it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每条评分都用未学习过它的程序来检验。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Erase {name} for good? Their recordings and marks go from the class, its backups and the class folder. This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要永久清除 {name} 吗？其录音和成绩将从班级、备份和班级文件夹中删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在清除…</translation>
    </message>
    <message>
        <source>Everyone has done the work.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>所有人都完成了作业。</translation>
    </message>
    <message>
        <source>Exchange now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>立即同步</translation>
    </message>
    <message>
        <source>Excused sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不计分的音</translation>
    </message>
    <message>
        <source>Excused sounds: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不计分的音：{count}</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>导出（CSV）…</translation>
    </message>
    <message>
        <source>Export (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>导出（Excel）…</translation>
    </message>
    <message>
        <source>Export with the recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>连同录音一起导出…</translation>
    </message>
    <message>
        <source>Extra tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>超出次数：{count}</translation>
    </message>
    <message>
        <source>Extra tries: {names}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>超出次数：{names}</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files refused: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>被拒绝的文件：{count}</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>查找学生</translation>
    </message>
    <message>
        <source>First</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Fixed reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已指定读音</translation>
    </message>
    <message>
        <source>For ever</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>永久</translation>
    </message>
    <message>
        <source>For example: Year 5 English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>例如：五年级英语</translation>
    </message>
    <message>
        <source>For example: shiv AWN or /ʃəˈvɔn/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>例如：shiv AWN 或 /ʃəˈvɔn/</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师专用</translation>
    </message>
    <message>
        <source>For {count} days</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} 天</translation>
    </message>
    <message>
        <source>Four steps to start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>四步即可开始</translation>
    </message>
    <message>
        <source>Gap, counting ranks equally</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各星级等权时的差距</translation>
    </message>
    <message>
        <source>Print the card</source>
        <translation>打印卡片</translation>
    </message>
    <message>
        <source>Print the cards (PDF)…</source>
        <translation>打印卡片（PDF）…</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请给班级起个名字。</translation>
    </message>
    <message>
        <source>A new pupil?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新学生？</translation>
    </message>
    <message>
        <source>All of them</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Already in the class?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已在班级中？</translation>
    </message>
    <message>
        <source>Another pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>另一名学生</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择班级</translation>
    </message>
    <message>
        <source>Do pupils use this folder too?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生也使用这个文件夹吗？</translation>
    </message>
    <message>
        <source>Family name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>姓</translation>
    </message>
    <message>
        <source>Family name first</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>姓在前</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>母语</translation>
    </message>
    <message>
        <source>Forms or meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>词形或释义</translation>
    </message>
    <message>
        <source>Give this pupil a new code…</source>
        <translation>给这名学生换新密码…</translation>
    </message>
    <message>
        <source>Give {name} a new code? The old one stops working, and no work is lost.</source>
        <translation>要给 {name} 换新密码吗？旧密码将失效，作业不会丢失。</translation>
    </message>
    <message>
        <source>Given name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名</translation>
    </message>
    <message>
        <source>Gradebook (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成绩册（CSV）…</translation>
    </message>
    <message>
        <source>Gradebook (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成绩册（Excel）…</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>推测的读音</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Hide the codes</source>
        <translation>隐藏密码</translation>
    </message>
    <message>
        <source>How it sounds to the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序听起来的水平</translation>
    </message>
    <message>
        <source>How well each sound is said lately, out of 100. The class&apos;s weakest come first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每个音最近的掌握程度，满分 100。全班最弱的排在最前。</translation>
    </message>
    <message>
        <source>I forgot the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我忘了 PIN 码</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我已记下</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In use or read-only, and will be tried again: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在使用或为只读，稍后会重试：{path}</translation>
    </message>
    <message>
        <source>In your file each pupil can read the lessons, and only their own marks and comments. Collecting twice is harmless.</source>
        <translation>在你的文件里，每名学生只能看到课程以及自己的成绩和评语。重复收取不会有影响。</translation>
    </message>
    <message>
        <source>It has no model yet. Record one, or add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没有示范录音。请录一个，或在“设置”中添加语音。</translation>
    </message>
    <message>
        <source>It is not there just now. Plug in the stick; nothing is lost meanwhile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>目前找不到。请插入 U 盘；在此期间不会丢失任何内容。</translation>
    </message>
    <message>
        <source>It replaces a forgotten PIN or a lost computer, and is shown only now. Keep it where pupils cannot see it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>忘记 PIN 码或电脑丢失时要用到它，且只显示这一次。请保存在学生看不到的地方。</translation>
    </message>
    <message>
        <source>Keep recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录音保留时间</translation>
    </message>
    <message>
        <source>Kind</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最近练习</translation>
    </message>
    <message>
        <source>Learning from your ratings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在学习您的评分…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>略过</translation>
    </message>
    <message>
        <source>Left out, because another model scored them: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>因由其他模型评分而未计入：{count}</translation>
    </message>
    <message>
        <source>Left out: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已略过：{reason}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson, words: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程，{count} 个词</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lessons added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已添加课程：{count}</translation>
    </message>
    <message>
        <source>Lessons updated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已更新课程：{count}</translation>
    </message>
    <message>
        <source>Lessons: {lessons}. Words: {words}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程：{lessons}，单词：{words}</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>级别</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Like a native</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>接近母语者</translation>
    </message>
    <message>
        <source>Like this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>Lines left out: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>略过的行：{count}</translation>
    </message>
    <message>
        <source>Listen and rate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听录音评分</translation>
    </message>
    <message>
        <source>Listen to {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听 {sound} 的录音</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>锁定并离开</translation>
    </message>
    <message>
        <source>Looking for it…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Mark a sound</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标记一个音</translation>
    </message>
    <message>
        <source>Mark a sound (M)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标记一个音 (M)</translation>
    </message>
    <message>
        <source>Marking earlier practice again…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在重新评定以前的练习…</translation>
    </message>
    <message>
        <source>Match my ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按我的评分调整</translation>
    </message>
    <message>
        <source>Matched to your ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已按您的评分调整</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>释义</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风和扬声器</translation>
    </message>
    <message>
        <source>Middle name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中间名</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move my class to this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把班级移到这台电脑</translation>
    </message>
    <message>
        <source>Move this try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>移动这次录音</translation>
    </message>
    <message>
        <source>Move up</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上移</translation>
    </message>
    <message>
        <source>Much kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>非常宽松</translation>
    </message>
    <message>
        <source>Much stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>非常严格</translation>
    </message>
    <message>
        <source>My standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的标准</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级名称</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新 PIN 码</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>换新密码</translation>
    </message>
    <message>
        <source>New or changed ratings: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新增或更改的评分：{count}</translation>
    </message>
    <message>
        <source>New pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新学生：{count}</translation>
    </message>
    <message>
        <source>New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新录音：{count}</translation>
    </message>
    <message>
        <source>New words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新单词</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Next to check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下一个待检查（共 {count} 个）</translation>
    </message>
    <message>
        <source>No lessons yet. Paste a word list, or take a built-in lesson.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没有课程。请粘贴词表，或选用内置课程。</translation>
    </message>
    <message>
        <source>No model voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有示范音</translation>
    </message>
    <message>
        <source>No pupils here. Press “Add pupils” and paste their names.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这里没有学生。请按“添加学生”并粘贴姓名。</translation>
    </message>
    <message>
        <source>No recordings yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没有录音。</translation>
    </message>
    <message>
        <source>No sound stands out as weak.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有明显薄弱的音。</translation>
    </message>
    <message>
        <source>No time to rate? Make the tutor kinder or stricter for the whole class. Tests keep their marks.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没时间评分？可以为全班调宽或调严。测验成绩保持不变。</translation>
    </message>
    <message>
        <source>No work is set just now.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>现在没有作业。</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Not in the dictionary, so the tutor guessed. Choose its guess if that is right, or correct it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>词典里没有这个词，读音是推测的。如果正确请选定它，否则请更正。</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>尚未通过</translation>
    </message>
    <message>
        <source>Not recognisable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>无法辨认</translation>
    </message>
    <message>
        <source>Not started</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Not to be said as</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>易混词</translation>
    </message>
    <message>
        <source>Not used</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Older recordings are deleted on every computer, in the backups and in the class folder. Marks stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更早的录音会从每台电脑、备份和班级文件夹中删除。成绩保留。</translation>
    </message>
    <message>
        <source>One is made each day beside the class file, and the last five are kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每天在班级文件旁备份一次，保留最近五份。</translation>
    </message>
    <message>
        <source>One pupil on each line, or rows copied from a spreadsheet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每行一名学生，或从电子表格复制的行。</translation>
    </message>
    <message>
        <source>One sound wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>错一个音</translation>
    </message>
    <message>
        <source>Only I use this folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只有我使用这个文件夹</translation>
    </message>
    <message>
        <source>Only this pronunciation passes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只有这个读音算通过。</translation>
    </message>
    <message>
        <source>Only this reading passes, in an American or a British accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只有这个读法算通过，美式或英式口音均可。</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a class file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开班级文件…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Or type how it sounds, then press Enter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>或输入读音，然后按回车键</translation>
    </message>
    <message>
        <source>Other computers erase the pupil when they next read the class folder or a new file from you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>其他电脑下次读取班级文件夹或您的新文件时，会清除该学生。</translation>
    </message>
    <message>
        <source>Overdue: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已逾期：{date}</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>概览</translation>
    </message>
    <message>
        <source>PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Pairs in your order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>与您排序一致的比较</translation>
    </message>
    <message>
        <source>Passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passed: {share}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>通过：{share}</translation>
    </message>
    <message>
        <source>Paste it from your textbook. Built-in lessons are under Lessons.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从教材中粘贴。内置课程在“课程”里。</translation>
    </message>
    <message>
        <source>Paste the list here</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在此粘贴列表</translation>
    </message>
    <message>
        <source>Paste their names, or open the school&apos;s list.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>粘贴姓名，或打开学校的名单。</translation>
    </message>
    <message>
        <source>Picture codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>图片密码</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢速播放</translation>
    </message>
    <message>
        <source>Practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Practice tries scored by an older model: {count}. They keep their stars unless you score them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>由旧模型评分的练习：{count}。除非重新评分，否则星数不变。</translation>
    </message>
    <message>
        <source>Press Space or the button, and say it. → goes to the next word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按空格键或按钮，然后朗读。按 → 到下一个词。</translation>
    </message>
    <message>
        <source>Press a cell to listen.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>点击格子即可听录音。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>进度</translation>
    </message>
    <message>
        <source>Pronunciation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读音</translation>
    </message>
    <message>
        <source>Pronunciation guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读音是推测的</translation>
    </message>
    <message>
        <source>Pupil&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生副本</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生</translation>
    </message>
    <message>
        <source>Pupils added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已添加学生：{count}</translation>
    </message>
    <message>
        <source>Pupils ask you to listen: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生请您听的录音：{count}</translation>
    </message>
    <message>
        <source>Pupils by sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生 × 音</translation>
    </message>
    <message>
        <source>Pupils by words: all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生 × 单词：全部</translation>
    </message>
    <message>
        <source>Pupils finished</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已完成的学生</translation>
    </message>
    <message>
        <source>Pupils sign in with a picture code. Cards to hand out: {count}</source>
        <translation>学生用图片密码登录。待发放的卡片：{count}</translation>
    </message>
    <message>
        <source>Pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生：{count} 人</translation>
    </message>
    <message>
        <source>Put back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Put the names, lessons, assignments and standard back as they were on {date}? Everything added since stays, and erased pupils do not return.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要把姓名、课程、作业和标准恢复到 {date} 的样子吗？之后添加的内容都会保留，已清除的学生不会恢复。</translation>
    </message>
    <message>
        <source>Rate about 50 recordings and the tutor learns to mark as you do. You see the result before it applies.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>给大约 50 条录音评分，程序就能学会按您的标准打分。应用之前可以先看结果。</translation>
    </message>
    <message>
        <source>Rate one by one</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>逐条评分</translation>
    </message>
    <message>
        <source>Rated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已评：{count}</translation>
    </message>
    <message>
        <source>Raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分人</translation>
    </message>
    <message>
        <source>Ratings: {ratings} · Pairs: {comparisons}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分：{ratings} · 比较：{comparisons}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Record the model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录制示范</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录音</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>恢复码</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove “{title}” and its assignments? Pupils keep their recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要删除“{title}”及其作业吗？学生的录音会保留。</translation>
    </message>
    <message>
        <source>Removed “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已删除“{word}”。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要替换 {name} 吗？</translation>
    </message>
    <message>
        <source>Report</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>报告</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results appear here as soon as pupils have spoken.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生开口练习后，结果就会显示在这里。</translation>
    </message>
    <message>
        <source>Right, with accent</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正确，带口音</translation>
    </message>
    <message>
        <source>Same stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星数相同</translation>
    </message>
    <message>
        <source>Same stars as you</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>与您的星数相同</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a file for pupils…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存给学生的文件…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Saved, but the tutor expected it to sound otherwise. Check its pronunciation of this word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存，但与程序预期的读音不同。请检查程序对这个词的读音。</translation>
    </message>
    <message>
        <source>Saved. Pupils will hear your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存。学生会听到您的声音。</translation>
    </message>
    <message>
        <source>Saved. Recordings deleted: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存。删除的录音：{count}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>School number</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学号</translation>
    </message>
    <message>
        <source>Score them again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重新评分</translation>
    </message>
    <message>
        <source>Scored again: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已重新评分：{count}</translation>
    </message>
    <message>
        <source>Second</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第二个</translation>
    </message>
    <message>
        <source>See all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>查看全部</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>句子</translation>
    </message>
    <message>
        <source>Set a new PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>设置新的 PIN 码</translation>
    </message>
    <message>
        <source>Set up a class in five minutes: paste your pupils&apos; names and a word list. No network is needed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>五分钟建好班级：粘贴学生姓名和词表即可，无需联网。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Several readings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多种读音</translation>
    </message>
    <message>
        <source>Several wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>错好几个音</translation>
    </message>
    <message>
        <source>Share and collect</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>分发与收取</translation>
    </message>
    <message>
        <source>Share the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>分享班级</translation>
    </message>
    <message>
        <source>Show every code</source>
        <translation>显示所有密码</translation>
    </message>
    <message>
        <source>Show older</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>显示更早的</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Show this pupil&apos;s code</source>
        <translation>显示这名学生的密码</translation>
    </message>
    <message>
        <source>Shown, never scored</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>只显示，不评分</translation>
    </message>
    <message>
        <source>Shuffle, so that neighbours say different words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打乱顺序，让邻座读不同的词</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音</translation>
    </message>
    <message>
        <source>Stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星数</translation>
    </message>
    <message>
        <source>Stars needed to pass</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>通过所需星数</translation>
    </message>
    <message>
        <source>Stars: {mean}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星数：{mean}</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>停止使用</translation>
    </message>
    <message>
        <source>Stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>严格</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>严格程度</translation>
    </message>
    <message>
        <source>Table of ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分表</translation>
    </message>
    <message>
        <source>Tables and lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表格和列表</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师 PIN 码</translation>
    </message>
    <message>
        <source>Teacher&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师副本</translation>
    </message>
    <message>
        <source>Test, tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>测验，{count} 次</translation>
    </message>
    <message>
        <source>Test, withdrawn</source>
        <translation>测验，已撤回</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN 码不正确。</translation>
    </message>
    <message>
        <source>The PIN again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再次输入 PIN 码</translation>
    </message>
    <message>
        <source>The class folder will be cleaned when it is next there: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级文件夹下次可用时会被清理：{path}</translation>
    </message>
    <message>
        <source>The easy way: a USB stick or a shared folder. On each pupil&apos;s computer, press “Open a class” and choose it. Lessons and work then travel by themselves, even on computers that are wiped every night.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最简单的办法：用 U 盘或共享文件夹。在每台学生电脑上点“打开班级”并选择它，之后课程和作业就会自动传递，每晚还原的电脑也不例外。</translation>
    </message>
    <message>
        <source>The list has {listed}, number {number}. The class has {known}, number {known_number}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名单中是 {listed}，学号 {number}。班级中是 {known}，学号 {known_number}。</translation>
    </message>
    <message>
        <source>The name and the tutor&apos;s stars appear once you have rated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分之后才会显示姓名和程序给的星数。</translation>
    </message>
    <message>
        <source>The pupil asks you to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生请您听一听</translation>
    </message>
    <message>
        <source>The pupil&apos;s recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学生的录音</translation>
    </message>
    <message>
        <source>The recording, its stars and your comment go to that pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录音、星数和您的评语都会转给该学生。</translation>
    </message>
    <message>
        <source>The same as the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>与全班相同</translation>
    </message>
    <message>
        <source>The same pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>同一名学生</translation>
    </message>
    <message>
        <source>The stars of each pupil&apos;s best try. A dark corner flags extra tries in a test.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每位学生最好一次的星数。深色角标表示测验中超出次数。</translation>
    </message>
    <message>
        <source>The teacher&apos;s comments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师评语</translation>
    </message>
    <message>
        <source>The tutor already agrees with these ratings as well as it could learn to. Nothing changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序与这些评分的一致程度已无法再提高，不做更改。</translation>
    </message>
    <message>
        <source>The tutor can agree with you better. If you accept, earlier practice is marked again and tests keep their marks. You can undo it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序可以与您更一致。接受后，以前的练习会重新评定，测验成绩不变。可以撤销。</translation>
    </message>
    <message>
        <source>The tutor gave {rank}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序给了 {rank} 星</translation>
    </message>
    <message>
        <source>The tutor has been updated, and marks by its own standard until you match your ratings again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序已更新。在重新“按我的评分调整”之前，它会按自带的标准评分。</translation>
    </message>
    <message>
        <source>The tutor now marks as you do. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序现在按您的标准打分。星数有变化的以往录音：{count}</translation>
    </message>
    <message>
        <source>The tutor&apos;s own standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序自带的标准</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>两次输入的 PIN 码不一致，请重新输入。</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全班</translation>
    </message>
    <message>
        <source>There are no more pairs to compare.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有可比较的录音了。</translation>
    </message>
    <message>
        <source>There are no pupils in this class yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个班级还没有学生。</translation>
    </message>
    <message>
        <source>There are too few ratings to learn from. Rate at least {count} recordings; 50 are better.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分太少，无法学习。请至少给 {count} 条录音评分，50 条更好。</translation>
    </message>
    <message>
        <source>There is no class on this computer yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这台电脑上还没有班级。</translation>
    </message>
    <message>
        <source>There is nothing more to rate.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有需要评分的录音了。</translation>
    </message>
    <message>
        <source>There is nothing to score again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有需要重新评分的内容。</translation>
    </message>
    <message>
        <source>These ratings contradict each other or do not follow how the recordings sound, so nothing changes. Check that 5 is the best and 1 the worst, or rate more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这些评分相互矛盾，或与录音的实际水平不符，因此不做更改。请确认 5 是最好、1 是最差，或再多评一些。</translation>
    </message>
    <message>
        <source>They first hear what you have rated, so that your agreement can be measured. Your own rating stays final.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>对方会先听您评过的录音，以便衡量你们的一致程度。最终以您的评分为准。</translation>
    </message>
    <message>
        <source>They never cost this pupil a star: for a lisp, a missing tooth, or a sound not yet taught.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这些音不会让该学生丢星：适用于口齿不清、缺牙或还没教过的音。</translation>
    </message>
    <message>
        <source>They worked on: {computers}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>该学生用过的电脑：{computers}</translation>
    </message>
    <message>
        <source>This class file is damaged or gone. Restore it from the backup of {date}? Later work comes back from the class folder and from pupils&apos; files.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个班级文件已损坏或丢失。要用 {date} 的备份恢复吗？之后的作业会从班级文件夹和学生的文件中找回。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. If the teacher&apos;s computer is lost, this one can take over.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这是班级的学生副本。如果教师的电脑丢失，可以由这台接替。</translation>
    </message>
    <message>
        <source>This lesson is set as a test, which keeps the words it was set with. To test on changes, assign it again.</source>
        <translation>这节课已布置为测验，测验会保留布置时的单词。要按修改后的内容测验，请重新布置。</translation>
    </message>
    <message>
        <source>This list has several classes. Choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这份名单有多个班级，请选择一个。</translation>
    </message>
    <message>
        <source>This recording has expired, or has not reached this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这条录音已过期，或还没传到这台电脑。</translation>
    </message>
    <message>
        <source>This word has several readings. All pass unless you choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个词有多种读音。不指定的话都算通过。</translation>
    </message>
    <message>
        <source>Title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>To check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>待核对：{count}</translation>
    </message>
    <message>
        <source>To say</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>朗读内容</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Trend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Tries</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>次数</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习次数：{count}</translation>
    </message>
    <message>
        <source>Type the recovery code that you wrote down when you chose the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请输入设置 PIN 码时记下的恢复码。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已撤销。星数有变化的以往录音：{count}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Up to date at {time}. New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{time} 已同步。新录音：{count}</translation>
    </message>
    <message>
        <source>Use my standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>采用我的标准</translation>
    </message>
    <message>
        <source>Use the recovery code…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>使用恢复码…</translation>
    </message>
    <message>
        <source>Weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>薄弱的音</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最薄弱的音</translation>
    </message>
    <message>
        <source>What counts as right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>算作正确的读音</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>各列的内容</translation>
    </message>
    <message>
        <source>What the tutor understands appears here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>程序识别出的内容会显示在这里。</translation>
    </message>
    <message>
        <source>What to show</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Who is rating</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分人</translation>
    </message>
    <message>
        <source>Who really said it?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>实际是谁读的？</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? It leaves the pupils&apos; list. Marks already given stay in the gradebook.</source>
        <translation>要撤回“{title}”吗？它会从学生的列表中消失，已有的成绩仍保留在成绩册中。</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? Pupils keep their recordings, but it leaves their list and the gradebook.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要撤回“{title}”吗？学生的录音会保留，但它会从学生的列表和成绩册中消失。</translation>
    </message>
    <message>
        <source>Within one star</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>相差不超过一星</translation>
    </message>
    <message>
        <source>Word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>单词</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>单词</translation>
    </message>
    <message>
        <source>Words done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已完成的词</translation>
    </message>
    <message>
        <source>Write down your recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请记下您的恢复码</translation>
    </message>
    <message>
        <source>Wrong letters? Choose the file&apos;s language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>乱码？请选择文件的语言</translation>
    </message>
    <message>
        <source>Wrong name? Move…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名字错了？移动…</translation>
    </message>
    <message>
        <source>You gave {yours}, the tutor {its}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您给了 {yours} 星，程序给了 {its} 星</translation>
    </message>
    <message>
        <source>Your class lies in the tutor&apos;s own folder, where anyone who opens it can read every mark, code and recording. If pupils use this stick or share, move the class to a computer of your own that is never wiped. They keep a sealed copy here, and their work still reaches you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您的班级存放在本程序的文件夹中，任何打开它的人都能读取全部成绩、密码和录音。如果学生使用这个 U 盘或共享文件夹，请把班级移到您自己的、不会被还原清空的电脑上。这里会为学生保留一份加密副本，他们的作业仍会交到您手中。</translation>
    </message>
    <message>
        <source>Your ratings against the tutor&apos;s score</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您的评分与程序得分的对比</translation>
    </message>
    <message>
        <source>Your stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您给的星数</translation>
    </message>
    <message>
        <source>Your voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>您的录音</translation>
    </message>
    <message>
        <source>a note or a total</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>备注或合计</translation>
    </message>
    <message>
        <source>a page&apos;s number or heading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>页码或页眉</translation>
    </message>
    <message>
        <source>a title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>标题</translation>
    </message>
    <message>
        <source>all raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>所有评分人</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>另有 {count} 项</translation>
    </message>
    <message>
        <source>another sheet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>其他工作表</translation>
    </message>
    <message>
        <source>as in “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>如“{word}”</translation>
    </message>
    <message>
        <source>better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>较好</translation>
    </message>
    <message>
        <source>by your choice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>手动略过</translation>
    </message>
    <message>
        <source>codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>密码</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>heard as {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听起来像 {sound}</translation>
    </message>
    <message>
        <source>no English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有英文</translation>
    </message>
    <message>
        <source>no name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有姓名</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没练过</translation>
    </message>
    <message>
        <source>ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>评分</translation>
    </message>
    <message>
        <source>reports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>报告</translation>
    </message>
    <message>
        <source>the header</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>表头</translation>
    </message>
    <message>
        <source>too long</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>太长</translation>
    </message>
    <message>
        <source>worse</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>较差</translation>
    </message>
    <message>
        <source>{better} was better than {worse}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{better} 比 {worse} 更好</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} / {total}</translation>
    </message>
    <message>
        <source>{count} or more digits or letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>至少 {count} 位数字或字母</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{names}，另有 {count} 人</translation>
    </message>
    <message>
        <source>{name} has a new code. Other computers know it once you have shared the class again.</source>
        <translation>{name} 有了新密码。重新分享班级后，其他电脑就能识别它。</translation>
    </message>
    <message>
        <source>{name} is erased</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已清除 {name}</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{rank} 颗星（满分 5 颗）</translation>
    </message>
    <message>
        <source>{title} · every try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{title} · 全部录音</translation>
    </message>
    <message>
        <source>↑ ↓ choose · Space plays · 1 to 5 rates · 0 clears</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>↑ ↓ 选择 · 空格播放 · 1 到 5 评分 · 0 清除</translation>
    </message>
</context>
</TS>
