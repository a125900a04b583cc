<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>Action words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>动作词</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>高级</translation>
    </message>
    <message>
        <source>Aim between the Spanish “i” and “e”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发一个介于西班牙语“i”和“e”之间的音。</translation>
    </message>
    <message>
        <source>Animals I like</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我喜欢的动物</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Around the house</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家居</translation>
    </message>
    <message>
        <source>Around town</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在城里</translation>
    </message>
    <message>
        <source>Art and culture</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>艺术和文化</translation>
    </message>
    <message>
        <source>Ask for quiet: “shhh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像让人安静那样说“shhh”。</translation>
    </message>
    <message>
        <source>At home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在家里</translation>
    </message>
    <message>
        <source>At the doctor&apos;s</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>看医生</translation>
    </message>
    <message>
        <source>At the office</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在办公室</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>初级</translation>
    </message>
    <message>
        <source>Business and finance</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>商业和金融</translation>
    </message>
    <message>
        <source>Buzz like a bee: “zzz”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像蜜蜂那样发“zzz”。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中文</translation>
    </message>
    <message>
        <source>Clap on the strong part, and make the rest quick and quiet: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在重读的部分拍手，其余部分读得又快又轻：{syllables}。</translation>
    </message>
    <message>
        <source>Clap once for each part, and no more: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>每个音节拍一下手，不要多拍：{syllables}。</translation>
    </message>
    <message>
        <source>Close both lips fully. Your teeth do not touch your lip.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>双唇完全闭合，牙齿不要碰嘴唇。</translation>
    </message>
    <message>
        <source>Close both lips, then open them with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>双唇闭紧，再带着声音张开。</translation>
    </message>
    <message>
        <source>Close both lips, then pop them open with a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>双唇闭紧，再猛地张开送出一股气。</translation>
    </message>
    <message>
        <source>Close your lips all the way.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把双唇完全闭上。</translation>
    </message>
    <message>
        <source>Close your lips and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>闭上双唇，用鼻子哼出声音。</translation>
    </message>
    <message>
        <source>Close your mouth a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴稍微合拢一点，声音要短。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>衣服</translation>
    </message>
    <message>
        <source>Colors and shapes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>颜色和形状</translation>
    </message>
    <message>
        <source>Computers and phones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>电脑和手机</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>辅音</translation>
    </message>
    <message>
        <source>Consonants together</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>辅音连缀</translation>
    </message>
    <message>
        <source>Days and months</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>星期和月份</translation>
    </message>
    <message>
        <source>Describing people</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>描述人物</translation>
    </message>
    <message>
        <source>Do not close your lips. Touch your bottom lip with your top teeth, and let the air through.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不要闭上双唇。用上齿碰下唇，让气流通过。</translation>
    </message>
    <message>
        <source>Do not flick your tongue as in ら. Press it in place and hold it there.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不要像日语“ら”那样弹舌。舌尖抵住并保持不动。</translation>
    </message>
    <message>
        <source>Do not follow the spelling here. Barely open your mouth, and hurry on to the strong part.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这里不要照拼写读。嘴微微张开，很快带到重读的部分。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch anything. Pull it back and round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头不要碰到任何地方。舌头后缩，嘴唇收圆。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch first. Keep the air flowing smoothly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头不要先碰上腭，让气流平稳地流出。</translation>
    </message>
    <message>
        <source>Do not smile so much. Let your tongue drop a little, and keep it short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不要咧嘴太多。舌头稍微放低，声音要短。</translation>
    </message>
    <message>
        <source>Do not stop the air. Rest your tongue lightly between your teeth and let the air keep flowing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不要挡住气流。舌尖轻放在上下齿之间，让气流持续通过。</translation>
    </message>
    <message>
        <source>Drop your jaw further, pull your tongue back, and hold your mouth still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下巴再放低，舌头后缩，口形保持不动。</translation>
    </message>
    <message>
        <source>Drop your jaw, round your lips a little, and pull your tongue back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>下巴放低，嘴唇稍圆，舌头后缩。</translation>
    </message>
    <message>
        <source>Eating out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>外出用餐</translation>
    </message>
    <message>
        <source>Endings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>词尾</translation>
    </message>
    <message>
        <source>Endings that move the stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>改变重音的词尾</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日常生活</translation>
    </message>
    <message>
        <source>Family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家人</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>感受</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>问路</translation>
    </message>
    <message>
        <source>First words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>入门单词</translation>
    </message>
    <message>
        <source>Food</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>食物</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>食物和饮料</translation>
    </message>
    <message>
        <source>Free time</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>休闲</translation>
    </message>
    <message>
        <source>French</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>法语</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>水果和蔬菜</translation>
    </message>
    <message>
        <source>German</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>德语</translation>
    </message>
    <message>
        <source>Get your mouth ready for the first sound before you start.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>开口之前，先摆好第一个音的口形。</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>交通出行</translation>
    </message>
    <message>
        <source>Going on a trip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>去旅行</translation>
    </message>
    <message>
        <source>Growl like a dog: “errr”. Hold one steady sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像小狗低吼那样发“errr”，保持声音平稳。</translation>
    </message>
    <message>
        <source>Health</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>健康</translation>
    </message>
    <message>
        <source>Health and the body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>健康和身体</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Hiss like a snake: “sss”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像蛇那样发“sss”。</translation>
    </message>
    <message>
        <source>Hold a finger in front of your lips. Your tongue should just touch it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把一根手指竖在嘴唇前，舌尖应该刚好碰到它。</translation>
    </message>
    <message>
        <source>Hold a piece of paper in front of your lips. The puff should move it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在嘴前放一张纸，送出的气应该能吹动它。</translation>
    </message>
    <message>
        <source>Home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家</translation>
    </message>
    <message>
        <source>Hoot like an owl: “ooo”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像猫头鹰那样叫“ooo”。</translation>
    </message>
    <message>
        <source>How I feel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的感觉</translation>
    </message>
    <message>
        <source>Hum the tune of the word first. Go higher on the strong part: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先哼出单词的调子，重读的部分要更高：{syllables}。</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}” at the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我没有听到结尾的“{letters}”。</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我没有听到“{letters}”。</translation>
    </message>
    <message>
        <source>I did not hear “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我没有听到“{word}”。</translation>
    </message>
    <message>
        <source>I heard an extra sound after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我在“{word}”后面听到一个多余的音。</translation>
    </message>
    <message>
        <source>I heard an extra sound in “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我在“{word}”里听到一个多余的音。</translation>
    </message>
    <message>
        <source>I heard an extra vowel after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我在“{word}”后面听到一个多余的元音。</translation>
    </message>
    <message>
        <source>I heard an extra vowel before “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我在“{word}”前面听到一个多余的元音。</translation>
    </message>
    <message>
        <source>I heard an extra vowel inside “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我在“{word}”中间听到一个多余的元音。</translation>
    </message>
    <message>
        <source>In Spanish, b and v sound the same. In English, v is an “f” with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>西班牙语的 b 和 v 同音。英语的 v 是声带振动的“f”。</translation>
    </message>
    <message>
        <source>In a meeting</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>开会时</translation>
    </message>
    <message>
        <source>In an interview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>面试时</translation>
    </message>
    <message>
        <source>In class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上课</translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在教室里</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在厨房里</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>印尼语</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中级</translation>
    </message>
    <message>
        <source>Italian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日语</translation>
    </message>
    <message>
        <source>Job interviews</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>求职面试</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>职业</translation>
    </message>
    <message>
        <source>Keep going to the very end of the word. The last sound can change its meaning.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把单词一直说完。最后一个音可能会改变词义。</translation>
    </message>
    <message>
        <source>Keep the tip of your tongue down. Only the back goes up.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖放低，只抬起舌根。</translation>
    </message>
    <message>
        <source>Keep your lip away from your teeth. It is your tongue that touches them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇不要碰牙齿，要用舌尖去碰。</translation>
    </message>
    <message>
        <source>Keep your lips apart and relaxed. The breath comes from your throat.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇张开并放松，气流从喉咙出来。</translation>
    </message>
    <message>
        <source>Keep your lips open and the tip of your tongue up. Feel your nose buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇张开，舌尖抬起，感受鼻子的振动。</translation>
    </message>
    <message>
        <source>Keep your lips open, and press the tip of your tongue behind your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇张开，舌尖抵住上齿后方。</translation>
    </message>
    <message>
        <source>Keep your mouth almost closed. Lift your tongue in the middle without touching the roof.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴几乎闭上。舌头中部抬起，但不要碰到上腭。</translation>
    </message>
    <message>
        <source>Keep your teeth off your lip. Round your lips as if to blow out a candle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>牙齿不要碰嘴唇。像吹蜡烛那样把嘴唇收圆。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, smile, and blow a thin stream of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头放在牙齿后面，微笑，吹出细细的气流。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, with your teeth almost closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头放在牙齿后面，上下齿几乎合拢。</translation>
    </message>
    <message>
        <source>Keep your tongue from touching the roof of your mouth. Start softly, from “ee”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头不要碰到上腭。从“ee”轻轻开始。</translation>
    </message>
    <message>
        <source>Keep your tongue low so that nothing scrapes. It is only a breath.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头放低，不要有摩擦声，只是一口气。</translation>
    </message>
    <message>
        <source>Korean</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>陆地和海洋</translation>
    </message>
    <message>
        <source>Last weekend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上个周末</translation>
    </message>
    <message>
        <source>Let the tip of your tongue peek out between your teeth. If it hides, the sound hisses.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>让舌尖从上下齿之间露出来。舌尖藏在里面，就会变成嘶嘶声。</translation>
    </message>
    <message>
        <source>Let your jaw drop and make the sound at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>让下巴自然落下，在口腔后部发音。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>抬起舌根，用鼻子哼出声音。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let go with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>抬起舌根挡住气流，再带着声音放开。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let out a puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>抬起舌根挡住气流，再送出一股气。</translation>
    </message>
    <message>
        <source>Lift the middle of your tongue high, but do not let it touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头中部抬高，但不要碰到上腭。</translation>
    </message>
    <message>
        <source>Linking words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>连接词</translation>
    </message>
    <message>
        <source>Listen to the model once more, then copy it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>再听一遍示范，然后模仿。</translation>
    </message>
    <message>
        <source>Listen to “{word}” and “{other}”, and find the sound that changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听听“{word}”和“{other}”，找出不同的那个音。</translation>
    </message>
    <message>
        <source>Little words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>常用小词</translation>
    </message>
    <message>
        <source>Look at how the word ends, and add nothing to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>看看单词是怎样结尾的，不要添加别的音。</translation>
    </message>
    <message>
        <source>Look in a mirror. You should see the tip of your tongue and feel it tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>照照镜子。你应该能看到舌尖，并感到它痒痒的。</translation>
    </message>
    <message>
        <source>Loosen your lips, and make it shorter.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇放松，发得更短。</translation>
    </message>
    <message>
        <source>Make a quick little grunt: “uh”. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>短促地哼一声“uh”。嘴唇不要收圆。</translation>
    </message>
    <message>
        <source>Make it long, “fff”, with only air and no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>拉长发“fff”，只出气，不出声。</translation>
    </message>
    <message>
        <source>Make it short and sharp, like a sneeze: “ah-choo!”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像打喷嚏“ah-choo!”那样短促有力。</translation>
    </message>
    <message>
        <source>Make the first sound long, then join the rest of the word to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把第一个音拉长，再接上单词的其余部分。</translation>
    </message>
    <message>
        <source>Make the last sound short and light, and do not open your mouth after it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最后一个音要又短又轻，发完后不要再张嘴。</translation>
    </message>
    <message>
        <source>Make the part in capitals longer and louder: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把大写的部分读得更长、更响：{syllables}。</translation>
    </message>
    <message>
        <source>Make your lips small and round, then open them quickly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇收小收圆，再迅速张开。</translation>
    </message>
    <message>
        <source>Make your lips tighter and rounder, and hold the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇收得更紧更圆，把音拉长。</translation>
    </message>
    <message>
        <source>Mandarin has no such sound. Start from the “f” in 发 and add your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>普通话里没有这个音。从“发”的声母 f 开始，再让声带振动。</translation>
    </message>
    <message>
        <source>More nouns and verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>更多名词和动词</translation>
    </message>
    <message>
        <source>Music and hobbies</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音乐和爱好</translation>
    </message>
    <message>
        <source>My day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的一天</translation>
    </message>
    <message>
        <source>My family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我的家人</translation>
    </message>
    <message>
        <source>Nature</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自然</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>很接近了！你的“{letters}”还可以更清楚。</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” was a little like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>很接近了！你的“{letters}”有点像“{example}”里的“{heard}”。</translation>
    </message>
    <message>
        <source>Noun or verb?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名词还是动词？</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>On a journey</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>在旅途中</translation>
    </message>
    <message>
        <source>On the phone at work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>工作电话</translation>
    </message>
    <message>
        <source>Open your mouth a little more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴再张大一点。</translation>
    </message>
    <message>
        <source>Open your mouth about one finger wide. Keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴张开约一指宽，声音要短。</translation>
    </message>
    <message>
        <source>Open your mouth and breathe out softly, as if to fog a mirror.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>张开嘴轻轻哈气，就像往镜子上哈气。</translation>
    </message>
    <message>
        <source>Open your mouth less. Keep it short and relaxed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴张小一点，声音短而放松。</translation>
    </message>
    <message>
        <source>Open your mouth much less, and lift the middle of your tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴张得小一些，舌头中部抬起。</translation>
    </message>
    <message>
        <source>Open your mouth wide and keep your tongue low, as you do for the doctor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>张大嘴，舌头放低，就像让医生看喉咙那样。</translation>
    </message>
    <message>
        <source>Open your mouth wide and smile a little. Keep your tongue low and forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>张大嘴，微微带笑。舌头放低、靠前。</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>反义词</translation>
    </message>
    <message>
        <source>Our planet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>我们的地球</translation>
    </message>
    <message>
        <source>Out shopping</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>去购物</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>户外</translation>
    </message>
    <message>
        <source>Past forms</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>过去式</translation>
    </message>
    <message>
        <source>People</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>人物</translation>
    </message>
    <message>
        <source>Pets and farm animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>宠物和农场动物</translation>
    </message>
    <message>
        <source>Pinch your nose. This sound should still come out through your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>捏住鼻子，这个音应该仍能从嘴里发出来。</translation>
    </message>
    <message>
        <source>Play the model slowly, then say it along with the voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢速播放示范，然后跟着一起说。</translation>
    </message>
    <message>
        <source>Playtime</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Plurals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>复数</translation>
    </message>
    <message>
        <source>Point to each word as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>一边说，一边指着每个单词。</translation>
    </message>
    <message>
        <source>Polish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>波兰语</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>葡萄牙语</translation>
    </message>
    <message>
        <source>Precise adjectives</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>精确的形容词</translation>
    </message>
    <message>
        <source>Press the tip of your tongue just behind your top teeth, and let your voice flow around it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖抵住上齿后方，让声音从舌头两侧流出。</translation>
    </message>
    <message>
        <source>Press your tongue just behind your top teeth and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖抵住上齿后方，用鼻子哼出声音。</translation>
    </message>
    <message>
        <source>Pull your tongue back without touching the roof of your mouth. Round your lips a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头后缩，不要碰到上腭。嘴唇稍圆。</translation>
    </message>
    <message>
        <source>Push your lips forward and keep the buzz smooth. Your tongue does not touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇前突，振动要平稳。舌头不要碰到上腭。</translation>
    </message>
    <message>
        <source>Push your lips forward into a small circle, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇向前收成小圆形，把音拉长。</translation>
    </message>
    <message>
        <source>Push your lips forward, pull your tongue back a little, and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇前突，舌头稍稍后缩，然后吹气。</translation>
    </message>
    <message>
        <source>Push your tongue forward and pull the corners of your mouth back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头往前推，嘴角向两边拉。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and blow gently.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把舌尖放在上下齿之间，轻轻吹气。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and make it buzz with your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>把舌尖放在上下齿之间，用声音让它振动。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>放松嘴唇和舌头，声音要短。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, open halfway, and make a short sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>放松嘴唇和舌头，嘴半开，发一个短音。</translation>
    </message>
    <message>
        <source>Rest your tongue behind your bottom teeth, and do not let it move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖放在下齿后面，不要移动。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上齿轻放在下唇上，然后吹气。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and make it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上齿轻放在下唇上，让它振动起来。</translation>
    </message>
    <message>
        <source>Ring like a bell: “dinnng”. Keep the tip of your tongue down.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像铃声那样发“dinnng”，舌尖放低。</translation>
    </message>
    <message>
        <source>Roar like a lion: “rrr”. Your tongue stays still and does not tap.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像狮子那样吼“rrr”。舌头不动，也不要弹。</translation>
    </message>
    <message>
        <source>Round your lips only a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴唇稍稍收圆，声音要短。</translation>
    </message>
    <message>
        <source>Russian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Say it slowly, one part at a time: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢慢地一部分一部分地说：{syllables}。</translation>
    </message>
    <message>
        <source>Say the name of the letter A. Let your jaw close as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>读字母 A 的名称，边读边合拢下巴。</translation>
    </message>
    <message>
        <source>Say the word “eye” slowly. Feel your jaw rise.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢慢地说“eye”，感受下巴向上抬。</translation>
    </message>
    <message>
        <source>Say the “oo” in “moon”, then relax your lips and tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“moon”里的“oo”，再放松嘴唇和舌头。</translation>
    </message>
    <message>
        <source>Say “aw” and “ee”, then join them into one sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先说“aw”和“ee”，再把它们连成一个音。</translation>
    </message>
    <message>
        <source>Say “aw”, as if you saw a puppy. Hold your lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像看到可爱的小狗那样说“aw”。嘴唇保持不动。</translation>
    </message>
    <message>
        <source>Say “cheese”, as you do for a photo.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像拍照时那样说“cheese”。</translation>
    </message>
    <message>
        <source>Say “ch”, but with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像发“ch”那样，但声带要振动。</translation>
    </message>
    <message>
        <source>Say “ee”, then let your jaw drop just a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“ee”，再让下巴稍微落下一点。</translation>
    </message>
    <message>
        <source>Say “fff”, then turn on your voice. Your lip should tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“fff”，再加上声音。嘴唇会感到痒痒的。</translation>
    </message>
    <message>
        <source>Say “gulp”. Feel the buzz at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>说“gulp”，感受口腔后部的振动。</translation>
    </message>
    <message>
        <source>Say “mmm”, as if something tastes good.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像尝到好吃的东西那样说“mmm”。</translation>
    </message>
    <message>
        <source>Say “oh!” slowly. Your lips should move while you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>慢慢地说“oh!”，说的时候嘴唇要动。</translation>
    </message>
    <message>
        <source>Say “ow!”, as if you bumped your toe.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像撞到脚趾那样喊“ow!”。</translation>
    </message>
    <message>
        <source>Say “shhh”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“shhh”，再加上声音。</translation>
    </message>
    <message>
        <source>Say “sss”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“sss”，再加上声音。</translation>
    </message>
    <message>
        <source>Say “{letters}” on its own three times, then say the whole word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先把“{letters}”单独说三遍，再说整个单词。</translation>
    </message>
    <message>
        <source>Saying hello</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>打招呼</translation>
    </message>
    <message>
        <source>School</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学校</translation>
    </message>
    <message>
        <source>School subjects</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学校科目</translation>
    </message>
    <message>
        <source>Science</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>科学</translation>
    </message>
    <message>
        <source>Science and technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>科学与技术</translation>
    </message>
    <message>
        <source>Send the sound through your nose. Touch your nose to feel it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>让声音从鼻子出来。摸摸鼻子，感受振动。</translation>
    </message>
    <message>
        <source>Sharing ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>交流想法</translation>
    </message>
    <message>
        <source>Shopping and money</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>购物和钱</translation>
    </message>
    <message>
        <source>Silent letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>不发音的字母</translation>
    </message>
    <message>
        <source>Sing “la, la, la”. Then hold your tongue up and make “lll” long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唱“la, la, la”，然后舌尖抵住不动，把“lll”拉长。</translation>
    </message>
    <message>
        <source>Slide from one sound straight into the next, with nothing between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从一个音直接滑到下一个音，中间不要加音。</translation>
    </message>
    <message>
        <source>Slide your tongue further back, and push your lips forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头再往后移一些，嘴唇向前突出。</translation>
    </message>
    <message>
        <source>Slow down and give every sound its turn.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>放慢速度，把每个音都发出来。</translation>
    </message>
    <message>
        <source>Smile more, and make the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>嘴角再咧开一些，把音拉长。</translation>
    </message>
    <message>
        <source>Smile wide, lift your tongue high, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>咧嘴微笑，舌头抬高，把音拉长。</translation>
    </message>
    <message>
        <source>Smile, and bring your tongue forward, close to your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>微笑，舌头往前靠近牙齿。</translation>
    </message>
    <message>
        <source>Society</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>社会</translation>
    </message>
    <message>
        <source>Society and news</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>社会和新闻</translation>
    </message>
    <message>
        <source>Some letters are silent. Listen to the model, and say only what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>有些字母不发音。听听示范，只说你听到的音。</translation>
    </message>
    <message>
        <source>Sounds and spelling</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发音与拼写</translation>
    </message>
    <message>
        <source>Space</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>太空</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Sports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>运动</translation>
    </message>
    <message>
        <source>Start from the “ee” in “see” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从“see”里的“ee”开始，滑向下一个音。</translation>
    </message>
    <message>
        <source>Start from the “oo” in “moon” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从“moon”里的“oo”开始，滑向下一个音。</translation>
    </message>
    <message>
        <source>Start to say the “e” in “bed”, then drop your jaw further.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先发“bed”里的“e”，再把下巴放得更低。</translation>
    </message>
    <message>
        <source>Start with round lips, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先圆唇，再滑向微笑的口形。</translation>
    </message>
    <message>
        <source>Start with the “e” in “bed”, then slide up into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>从“bed”里的“e”开始，再滑向微笑的口形。</translation>
    </message>
    <message>
        <source>Start with your mouth half open, then make your lips small and round.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先半张着嘴，再把嘴唇收小收圆。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then close your lips into a small circle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先张大嘴，再把嘴唇收成小圆形。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先张大嘴，再滑向微笑的口形。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “d”, push your lips out, and let go with a buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头先放在发“d”的位置，嘴唇前突，再带着振动放开。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “t”, then let go into “sh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌头先放在发“t”的位置，再放开发“sh”。</translation>
    </message>
    <message>
        <source>Stop right after the last sound. Try whispering the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>发完最后一个音就停住。试着用气声说结尾。</translation>
    </message>
    <message>
        <source>Stop the air fully with the tip of your tongue. Keep it off your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>用舌尖完全挡住气流，不要碰到牙齿。</translation>
    </message>
    <message>
        <source>Stop the air with your tongue first, then let it burst out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先用舌头挡住气流，再让它冲出来。</translation>
    </message>
    <message>
        <source>Stress at the end</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重音在词尾</translation>
    </message>
    <message>
        <source>Stress on the first syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重音在第一个音节</translation>
    </message>
    <message>
        <source>Stress on the second syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>重音在第二个音节</translation>
    </message>
    <message>
        <source>Study and ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学习和思想</translation>
    </message>
    <message>
        <source>Talking about the weather</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>谈论天气</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, and let out a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖轻点上齿后方，送出一股气。</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖轻点上齿后方，同时发出声音。</translation>
    </message>
    <message>
        <source>Technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>技术</translation>
    </message>
    <message>
        <source>Thai</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>泰语</translation>
    </message>
    <message>
        <source>That did not sound like “{word}” yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听起来还不像“{word}”。</translation>
    </message>
    <message>
        <source>That sounded more like “{other}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>听起来更像“{other}”。</translation>
    </message>
    <message>
        <source>The body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>身体</translation>
    </message>
    <message>
        <source>The environment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>环境</translation>
    </message>
    <message>
        <source>The strong beat of “{word}” was in the wrong place.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”的重音位置不对。</translation>
    </message>
    <message>
        <source>The tip of your tongue must touch, just behind your top teeth. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌尖必须抵住上齿后方。嘴唇不要收圆。</translation>
    </message>
    <message>
        <source>Thirteen or thirty?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Thirteen 还是 thirty？</translation>
    </message>
    <message>
        <source>This is not the sound in ら, where the tongue taps. Start from a small う and touch nothing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是日语“ら”的弹舌音。从轻轻的“う”开始，舌头不碰任何地方。</translation>
    </message>
    <message>
        <source>This is not the “s” in 思. Your tongue must come out between your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是“思”的声母 s。舌尖必须伸到上下齿之间。</translation>
    </message>
    <message>
        <source>This is not ふ, which uses both lips. Use your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是用双唇发的日语“ふ”。要用上齿。</translation>
    </message>
    <message>
        <source>This is not 衣. Let your tongue fall halfway to the “ê” in 耶.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这不是“衣”。舌头放松，落到“衣”和“耶”的 ê 之间。</translation>
    </message>
    <message>
        <source>This sound does not move. Hold your jaw and lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个音不滑动。下巴和嘴唇保持不动。</translation>
    </message>
    <message>
        <source>This sound is weak. Relax your mouth and make it short and quiet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这是一个弱音。放松嘴巴，发得又短又轻。</translation>
    </message>
    <message>
        <source>This sound moves. Keep going until your mouth has nearly closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>这个音是滑动的。一直发到嘴快合上为止。</translation>
    </message>
    <message>
        <source>Tick like a clock: “t, t, t”, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像钟表那样发“t, t, t”，不要出声。</translation>
    </message>
    <message>
        <source>Time and numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>时间和数字</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>时间和顺序</translation>
    </message>
    <message>
        <source>Time to eat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>吃饭了</translation>
    </message>
    <message>
        <source>Tongue twisters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>绕口令</translation>
    </message>
    <message>
        <source>Touch your throat. It should buzz as your lips pop open.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>摸着喉咙。双唇张开时，喉咙应该振动。</translation>
    </message>
    <message>
        <source>Toys and games</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>玩具和游戏</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>出行</translation>
    </message>
    <message>
        <source>Traveling abroad</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>出国旅行</translation>
    </message>
    <message>
        <source>Tricky spellings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>难读的拼写</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Turn your voice off. Whisper this sound, so that your throat is still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声带不要振动。用气声发这个音，喉咙保持不动。</translation>
    </message>
    <message>
        <source>Turn your voice on: your throat should buzz. At the end of a word, make the vowel before it longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声带要振动，喉咙应该有震感。在词尾时，把前面的元音拉长。</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>乌克兰语</translation>
    </message>
    <message>
        <source>Use more air and no voice. Hold your hand in front of your mouth and feel the puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多送气，不出声。把手放在嘴前，感受那股气。</translation>
    </message>
    <message>
        <source>Use the soft “d” in the middle of the Spanish word “nada”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>用西班牙语“nada”中间那个轻柔的“d”。</translation>
    </message>
    <message>
        <source>Use your tongue more than your lips: lift it and pull it back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>多用舌头，少用嘴唇：舌头抬起并后缩。</translation>
    </message>
    <message>
        <source>Useful verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>常用动词</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>元音</translation>
    </message>
    <message>
        <source>Weather and seasons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>天气和季节</translation>
    </message>
    <message>
        <source>Whisper “k, k, k”, like a tiny cough, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>像轻轻咳嗽那样小声发“k, k, k”，不要出声。</translation>
    </message>
    <message>
        <source>Wild animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>野生动物</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>单词重音</translation>
    </message>
    <message>
        <source>Work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>工作</translation>
    </message>
    <message>
        <source>Your top teeth must touch your bottom lip. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上齿必须碰到下唇。嘴唇不要收圆。</translation>
    </message>
    <message>
        <source>Your “{letters}” did not sound right yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的“{letters}”还不太对。</translation>
    </message>
    <message>
        <source>Your “{letters}” sounded like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>你的“{letters}”听起来像“{example}”里的“{heard}”。</translation>
    </message>
    <message>
        <source>noun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名词</translation>
    </message>
    <message>
        <source>verb</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>动词</translation>
    </message>
    <message>
        <source>“{word}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>“{word}”还可以说得更清楚。</translation>
    </message>
</context>
</TS>
