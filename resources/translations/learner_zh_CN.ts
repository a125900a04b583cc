<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>/{sound}/ as in {word}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{word} 中的 /{sound}/</translation>
    </message>
    <message>
        <source>A file from my teacher…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>老师给的文件…</translation>
    </message>
    <message>
        <source>A voice for your own words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>为你自己的单词添加语音</translation>
    </message>
    <message>
        <source>About</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>关于</translation>
    </message>
    <message>
        <source>Add from a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从文件夹添加…</translation>
    </message>
    <message>
        <source>All done. Come back tomorrow!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全部完成。明天再来吧！</translation>
    </message>
    <message>
        <source>Almost!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>American: color</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>美式：color</translation>
    </message>
    <message>
        <source>An extra sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多了一个音。</translation>
    </message>
    <message>
        <source>Another language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>其他语言</translation>
    </message>
    <message>
        <source>Anything after {time} is missing, until the class folder or pupils&apos; files bring it back.</source>
        <translation>{time} 之后的内容暂时缺失，要等班级文件夹或学生的文件把它带回来。</translation>
    </message>
    <message>
        <source>Ask my teacher to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请老师听一听</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每天的平均星数</translation>
    </message>
    <message>
        <source>British: colour</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>英式：colour</translation>
    </message>
    <message>
        <source>Can I hear you?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我能听到你吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>切换学生</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Choose a microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择麦克风</translation>
    </message>
    <message>
        <source>Choose a microphone…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择麦克风…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Chosen for you. It takes a few minutes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>专为你挑选，只需几分钟。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Correct the pronunciation…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更正读音…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Days practised: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习天数：{count}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the list “{list}”? Your recordings stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>删除词表“{list}”吗？你的录音会保留。</translation>
    </message>
    <message>
        <source>Delete {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>删除 {list}</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Download</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download a voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下载语音</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{date}截止</translation>
    </message>
    <message>
        <source>Edit {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>编辑 {list}</translation>
    </message>
    <message>
        <source>Every sound was clear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每个音都很清楚。</translation>
    </message>
    <message>
        <source>Everything is handed in.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>全部已提交。</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>查找你的名字</translation>
    </message>
    <message>
        <source>Finish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>结束</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>母语</translation>
    </message>
    <message>
        <source>First: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第一次：{date}</translation>
    </message>
    <message>
        <source>For your weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>针对薄弱的音</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>老师布置的</translation>
    </message>
    <message>
        <source>Good effort!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你很努力！</translation>
    </message>
    <message>
        <source>Great work!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>做得真好！</translation>
    </message>
    <message>
        <source>Guessed pronunciation: correct it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读音是推测的：点此更正</translation>
    </message>
    <message>
        <source>Hand in as a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>存为文件提交…</translation>
    </message>
    <message>
        <source>Hands-free</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>免按键</translation>
    </message>
    <message>
        <source>Hands-free is paused. Turn it on again when you are ready.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>免按键模式已暂停。准备好后再打开。</translation>
    </message>
    <message>
        <source>Hear it, say it, get it right. What is your name?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听一听，说一说，说准确。你叫什么名字？</translation>
    </message>
    <message>
        <source>Hear me</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听我的</translation>
    </message>
    <message>
        <source>Hear “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听“{word}”</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你好，{name}！</translation>
    </message>
    <message>
        <source>How is “{word}” said?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”怎么读？</translation>
    </message>
    <message>
        <source>I can hear you well! This is how you sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听得很清楚！这就是你的声音。</translation>
    </message>
    <message>
        <source>I didn&apos;t hear you clearly. Come a little closer and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我没有听清。靠近一点再说一遍。</translation>
    </message>
    <message>
        <source>In use: {voice}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在使用：{voice}</translation>
    </message>
    <message>
        <source>It was “{word}”. Listen again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>刚才是“{word}”。再听一遍。</translation>
    </message>
    <message>
        <source>It works offline. Your data is in {folder}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>可离线使用。你的数据保存在 {folder}</translation>
    </message>
    <message>
        <source>It&apos;s too noisy here. Come closer to the microphone and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这里太吵了。靠近麦克风再说一遍。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存的词表</translation>
    </message>
    <message>
        <source>Kind of lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程类型</translation>
    </message>
    <message>
        <source>Language of the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>Late: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已过期：{date}</translation>
    </message>
    <message>
        <source>Latest: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最近：{date}</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>Let&apos;s try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再试一次吧</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>许可证与致谢</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听一听</translation>
    </message>
    <message>
        <source>Listen again and copy what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再听一遍，跟着模仿。</translation>
    </message>
    <message>
        <source>Listen, then say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先听，再说。</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在听…</translation>
    </message>
    <message>
        <source>Listening… Is the microphone muted?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>正在听…麦克风静音了吗？</translation>
    </message>
    <message>
        <source>Long pauses</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>较长的停顿</translation>
    </message>
    <message>
        <source>Look again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风和扬声器</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风音量</translation>
    </message>
    <message>
        <source>Model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>示范</translation>
    </message>
    <message>
        <source>More</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>My class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的班级</translation>
    </message>
    <message>
        <source>My words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的单词</translation>
    </message>
    <message>
        <source>Name of the list (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>词表名称（可不填）</translation>
    </message>
    <message>
        <source>New</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>新词</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>No stars yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没有星星</translation>
    </message>
    <message>
        <source>No weak sounds were found.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>没有发现薄弱的音。</translation>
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
        <source>None found</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Not handed in: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>未提交：{count}</translation>
    </message>
    <message>
        <source>Not those. Try again, or ask your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不是这些。再试一次，或者问问老师。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还不太对</translation>
    </message>
    <message>
        <source>Now say it yourself.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>现在你来说。</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开班级</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开录音</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开录音…</translation>
    </message>
    <message>
        <source>Open the teacher&apos;s file</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打开老师的文件</translation>
    </message>
    <message>
        <source>Pace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>语速</translation>
    </message>
    <message>
        <source>Part of it was cut off. Press first, then say it all.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>有一部分没录上。先按下，再完整地说。</translation>
    </message>
    <message>
        <source>Part of the speech in this recording is cut off.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这段录音有一部分话被截断了。</translation>
    </message>
    <message>
        <source>Pick your name, or type a new one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择你的名字，或输入新名字。</translation>
    </message>
    <message>
        <source>Pick your name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>选择你的名字。</translation>
    </message>
    <message>
        <source>Play each word before I say it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在我说之前先播放单词</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再播放一遍</translation>
    </message>
    <message>
        <source>Practice. Press the space bar to record.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习。按空格键录音。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Practise on my own</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自己练习</translation>
    </message>
    <message>
        <source>Practise the hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习难的</translation>
    </message>
    <message>
        <source>Press Enter for the next one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按回车键进入下一个。</translation>
    </message>
    <message>
        <source>Press and speak</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按一下，开始说</translation>
    </message>
    <message>
        <source>Press one to practise it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>点一个音就能练习。</translation>
    </message>
    <message>
        <source>Press the microphone and say “hello”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按下麦克风，说“hello”。</translation>
    </message>
    <message>
        <source>Press the microphone or the space bar. It stops when you do.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按麦克风或空格键。你说完，录音就会自动停止。</translation>
    </message>
    <message>
        <source>Press to try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>按一下，再试一次</translation>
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
        <source>Pronunciation Tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发音辅导</translation>
    </message>
    <message>
        <source>Put back as they were: {names}.</source>
        <translation>已恢复原样：{names}。</translation>
    </message>
    <message>
        <source>Record</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录音</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>录音</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>已恢复。</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Saved. Give the file to your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已保存。请把文件交给老师。</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>大声说出来。</translation>
    </message>
    <message>
        <source>Say my first word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>说第一个单词</translation>
    </message>
    <message>
        <source>Say something: the bar should move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>说点什么：音量条应该会动。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>句子</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Simple view for young children</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>适合低龄儿童的简洁界面</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>跳过这个词</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Something extra came at the end. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>结尾多说了一点，没关系。</translation>
    </message>
    <message>
        <source>Something extra came before “{word}”. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”前面多说了一点，没关系。</translation>
    </message>
    <message>
        <source>Something went wrong: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>出错了：{reason}</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发音小测</translation>
    </message>
    <message>
        <source>Sound pairs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>易混音</translation>
    </message>
    <message>
        <source>Sounds to work on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>需要多练的音</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>Spectrogram and pitch</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>语谱图和音高</translation>
    </message>
    <message>
        <source>Spelling and IPA</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>拼写和音标</translation>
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
        <source>Stress on {syllable}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重音在 {syllable}</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教师</translation>
    </message>
    <message>
        <source>Teacher asked</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已请老师听</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>测验</translation>
    </message>
    <message>
        <source>That is too long. Use at most {count} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>内容太长了。最多 {count} 个字符。</translation>
    </message>
    <message>
        <source>That try doesn&apos;t count.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这一次不算。</translation>
    </message>
    <message>
        <source>That was right, with an accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读对了，带一点口音。</translation>
    </message>
    <message>
        <source>That was too loud. Move back a little and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声音太大了。离远一点再说一遍。</translation>
    </message>
    <message>
        <source>That&apos;s a tricky one. Good effort! We&apos;ll come back to it later.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个有点难，你已经很努力了！我们以后再练。</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and Japanese texts are model-translated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中文、西班牙文和日文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>The class folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级文件夹…</translation>
    </message>
    <message>
        <source>The folder with a Piper voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>存放 Piper 语音的文件夹</translation>
    </message>
    <message>
        <source>The hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>难点练习</translation>
    </message>
    <message>
        <source>The lessons come with recordings. Add a Piper voice once to hear any other word too.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>课程自带录音。添加一次 Piper 语音，就能听到其他任何单词。</translation>
    </message>
    <message>
        <source>The microphone gives no sound. It may be muted, or not allowed in the computer&apos;s privacy settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>麦克风没有声音，可能被静音了，或者电脑的隐私设置不允许使用它。</translation>
    </message>
    <message>
        <source>The model recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>示范录音</translation>
    </message>
    <message>
        <source>The mouth saying {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发 {sound} 时的口形</translation>
    </message>
    <message>
        <source>There are no names yet. Ask your teacher to add yours.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没有名字。请老师把你加进来。</translation>
    </message>
    <message>
        <source>There is a problem with the class folder. Your work is safe. Tell your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>班级文件夹出了问题。你的练习记录没有丢失。请告诉老师。</translation>
    </message>
    <message>
        <source>There is no clear speech in this recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这段录音里没有清晰的说话声。</translation>
    </message>
    <message>
        <source>They are only on this computer. Plug in the class stick, or save a file for your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>它们只保存在这台电脑上。请插上班级 U 盘，或存成文件交给老师。</translation>
    </message>
    <message>
        <source>This connects to huggingface.co and downloads about 64 MB. Nothing of yours is sent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这将连接 huggingface.co 并下载约 64 MB。不会发送你的任何内容。</translation>
    </message>
    <message>
        <source>This one cannot be practised.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这一项无法练习。</translation>
    </message>
    <message>
        <source>This recording is not on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这段录音不在这台电脑上。</translation>
    </message>
    <message>
        <source>This recording is too loud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这段录音的音量太大。</translation>
    </message>
    <message>
        <source>This recording is too noisy.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这段录音的噪音太大。</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>本译文由语言模型翻译，可能有误。</translation>
    </message>
    <message>
        <source>This try was not saved. {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这一次没有保存。{reason}</translation>
    </message>
    <message>
        <source>To hear a model for your own words, add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>想听自己单词的示范，请在“设置”中添加语音。</translation>
    </message>
    <message>
        <source>To say again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再说一说</translation>
    </message>
    <message>
        <source>Today</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今天</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>今天的练习</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>剩余次数：{count}</translation>
    </message>
    <message>
        <source>Tries not handed in yet: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>尚未提交的录音：{count}</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>练习次数：{count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Two minutes to find the sounds that are hard for you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>用两分钟找出对你来说较难的音。</translation>
    </message>
    <message>
        <source>Type or paste a word, a list of words, or a passage to rehearse.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>输入或粘贴一个单词、一组单词或一段要练习的短文。</translation>
    </message>
    <message>
        <source>Type words that sound like it, the stressed one in capitals: “she VAUGHN”. Or type its /IPA/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>输入读音相近的英语单词，重读的用大写，如“she VAUGHN”；也可以输入 /音标/。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>请先输入你的名字。</translation>
    </message>
    <message>
        <source>Type your own…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>输入自己的单词…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>撤销我的更正</translation>
    </message>
    <message>
        <source>Version {number}. Free software under the MIT licence.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>版本 {number}。采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>很好！</translation>
    </message>
    <message>
        <source>What your teacher said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>老师的评语</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你听到的是哪个词？</translation>
    </message>
    <message>
        <source>Whole sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>整个句子</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>单词重音</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>单词</translation>
    </message>
    <message>
        <source>Words read right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读对的单词</translation>
    </message>
    <message>
        <source>Words to drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>需要多练的词</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>要练习的单词</translation>
    </message>
    <message>
        <source>Work on /{sound}/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多练 /{sound}/</translation>
    </message>
    <message>
        <source>Yes, it was “{word}”!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>对，就是“{word}”！</translation>
    </message>
    <message>
        <source>You</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你</translation>
    </message>
    <message>
        <source>Your class is up to date.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的班级已是最新。</translation>
    </message>
    <message>
        <source>Your first try and your latest</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第一次和最近一次</translation>
    </message>
    <message>
        <source>Your first words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的第一组单词</translation>
    </message>
    <message>
        <source>Your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的录音</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的发音</translation>
    </message>
    <message>
        <source>Your voice will appear here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的声音会显示在这里。</translation>
    </message>
    <message>
        <source>apple</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>苹果</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>banana</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>car</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>汽车</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>cat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>猫</translation>
    </message>
    <message>
        <source>dog</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>狗</translation>
    </message>
    <message>
        <source>extra</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多说</translation>
    </message>
    <message>
        <source>first try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第一遍</translation>
    </message>
    <message>
        <source>fish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>鱼</translation>
    </message>
    <message>
        <source>flower</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>花</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>good</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>很好</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>left out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>漏读</translation>
    </message>
    <message>
        <source>nearly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>接近</translation>
    </message>
    <message>
        <source>needs work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>需要练习</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>还没练过</translation>
    </message>
    <message>
        <source>repeat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重复</translation>
    </message>
    <message>
        <source>rocket</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>火箭</translation>
    </message>
    <message>
        <source>skipped</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>sun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>太阳</translation>
    </message>
    <message>
        <source>the class&apos;s settings</source>
        <translation>班级设置</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>your standard</source>
        <translation>你的标准</translation>
    </message>
    <message>
        <source>{correct} of {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} 个中的 {correct} 个</translation>
    </message>
    <message>
        <source>{count} words a minute</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每分钟 {count} 个词</translation>
    </message>
    <message>
        <source>{name} is damaged. Go back to its backup of {date}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} 已损坏。要恢复到{date}的备份吗？</translation>
    </message>
    <message>
        <source>{name}, press your pictures</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}，请按你的图片</translation>
    </message>
    <message>
        <source>{passed} of {count} passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>共 {count} 个，通过 {passed} 个</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{rank} 颗星（满分 5 颗）</translation>
    </message>
    <message>
        <source>{seconds} s after “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”之后 {seconds} 秒</translation>
    </message>
    <message>
        <source>“{word}” got a second try, and that one counts.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”重说了一遍，以第二遍为准。</translation>
    </message>
    <message>
        <source>“{word}” sounded like another word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”听起来像另一个词。</translation>
    </message>
    <message>
        <source>“{word}” was left out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>漏掉了“{word}”。</translation>
    </message>
    <message>
        <source>“{word}” was said again. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”又说了一遍，没关系。</translation>
    </message>
</context>
</TS>
