<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>Action words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>動きのことば</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上級</translation>
    </message>
    <message>
        <source>Aim between the Spanish “i” and “e”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペイン語の「i」と「e」の中間をねらいましょう。</translation>
    </message>
    <message>
        <source>Animals I like</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>好きな動物</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Around the house</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家のまわり</translation>
    </message>
    <message>
        <source>Around town</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>町の中</translation>
    </message>
    <message>
        <source>Art and culture</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>芸術と文化</translation>
    </message>
    <message>
        <source>Ask for quiet: “shhh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「静かに」と言うときのように「shhh」と言いましょう。</translation>
    </message>
    <message>
        <source>At home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家の中</translation>
    </message>
    <message>
        <source>At the doctor&apos;s</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>病院で</translation>
    </message>
    <message>
        <source>At the office</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>オフィスで</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>初級</translation>
    </message>
    <message>
        <source>Business and finance</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ビジネスと金融</translation>
    </message>
    <message>
        <source>Buzz like a bee: “zzz”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ハチのように「zzz」と言いましょう。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Clap on the strong part, and make the rest quick and quiet: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>強い部分で手をたたき、ほかは速く弱く言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Clap once for each part, and no more: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音節ごとに1回だけ手をたたきましょう：{syllables}</translation>
    </message>
    <message>
        <source>Close both lips fully. Your teeth do not touch your lip.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>両唇をしっかり閉じましょう。歯は唇に触れません。</translation>
    </message>
    <message>
        <source>Close both lips, then open them with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>両唇を閉じてから、声を出しながら開きましょう。</translation>
    </message>
    <message>
        <source>Close both lips, then pop them open with a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>両唇を閉じてから、息を勢いよく出して開きましょう。</translation>
    </message>
    <message>
        <source>Close your lips all the way.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇をしっかり閉じましょう。</translation>
    </message>
    <message>
        <source>Close your lips and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を閉じて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Close your mouth a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を少し閉じて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>服</translation>
    </message>
    <message>
        <source>Colors and shapes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>色と形</translation>
    </message>
    <message>
        <source>Computers and phones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>パソコンと電話</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>子音</translation>
    </message>
    <message>
        <source>Consonants together</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>連続する子音</translation>
    </message>
    <message>
        <source>Days and months</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>曜日と月</translation>
    </message>
    <message>
        <source>Describing people</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>人を表すことば</translation>
    </message>
    <message>
        <source>Do not close your lips. Touch your bottom lip with your top teeth, and let the air through.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を閉じないで。上の歯を下唇に当てて、息を通しましょう。</translation>
    </message>
    <message>
        <source>Do not flick your tongue as in ら. Press it in place and hold it there.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「ら」のように舌をはじかず、押しつけたままにしましょう。</translation>
    </message>
    <message>
        <source>Do not follow the spelling here. Barely open your mouth, and hurry on to the strong part.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ここはつづり通りに読みません。口をほとんど開けず、強い部分へすぐ進みましょう。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch anything. Pull it back and round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌はどこにも触れません。後ろに引いて、唇を丸めましょう。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch first. Keep the air flowing smoothly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最初に舌をつけないで、息をなめらかに流しましょう。</translation>
    </message>
    <message>
        <source>Do not smile so much. Let your tongue drop a little, and keep it short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を横に引きすぎないで。舌を少し下げて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Do not stop the air. Rest your tongue lightly between your teeth and let the air keep flowing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>息を止めないで。舌を歯の間に軽く置き、息を流し続けましょう。</translation>
    </message>
    <message>
        <source>Drop your jaw further, pull your tongue back, and hold your mouth still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あごをもっと下げて舌を引き、口の形を保ちましょう。</translation>
    </message>
    <message>
        <source>Drop your jaw, round your lips a little, and pull your tongue back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あごを下げ、唇を少し丸めて、舌を後ろに引きましょう。</translation>
    </message>
    <message>
        <source>Eating out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>外食</translation>
    </message>
    <message>
        <source>Endings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>語尾</translation>
    </message>
    <message>
        <source>Endings that move the stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アクセントを動かす語尾</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>毎日の生活</translation>
    </message>
    <message>
        <source>Family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家族</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>気持ち</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>道をたずねる</translation>
    </message>
    <message>
        <source>First words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>はじめての単語</translation>
    </message>
    <message>
        <source>Food</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>食べ物</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>食べ物と飲み物</translation>
    </message>
    <message>
        <source>Free time</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自由時間</translation>
    </message>
    <message>
        <source>French</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>果物と野菜</translation>
    </message>
    <message>
        <source>German</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Get your mouth ready for the first sound before you start.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>言い始める前に、最初の音の口の形を作りましょう。</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>乗り物と道</translation>
    </message>
    <message>
        <source>Going on a trip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>旅に出る</translation>
    </message>
    <message>
        <source>Growl like a dog: “errr”. Hold one steady sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>犬がうなるように「errr」と、同じ音をのばしましょう。</translation>
    </message>
    <message>
        <source>Health</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>健康</translation>
    </message>
    <message>
        <source>Health and the body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>健康とからだ</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Hiss like a snake: “sss”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ヘビのように「sss」と言いましょう。</translation>
    </message>
    <message>
        <source>Hold a finger in front of your lips. Your tongue should just touch it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇の前に指を立てましょう。舌先がちょうど指に触れます。</translation>
    </message>
    <message>
        <source>Hold a piece of paper in front of your lips. The puff should move it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口の前に紙を持ちましょう。息で紙が動くはずです。</translation>
    </message>
    <message>
        <source>Home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>家</translation>
    </message>
    <message>
        <source>Hoot like an owl: “ooo”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>フクロウのように「ooo」と言いましょう。</translation>
    </message>
    <message>
        <source>How I feel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>体調と気持ち</translation>
    </message>
    <message>
        <source>Hum the tune of the word first. Go higher on the strong part: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まず単語のメロディーをハミングし、強い部分を高くしましょう：{syllables}</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}” at the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最後の「{letters}」が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{letters}」が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I did not hear “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I heard an extra sound after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の後に余分な音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra sound in “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」に余分な音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の後に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel before “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の前に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel inside “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の途中に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>In Spanish, b and v sound the same. In English, v is an “f” with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペイン語ではbとvは同じ音です。英語のvは声を出した「f」です。</translation>
    </message>
    <message>
        <source>In a meeting</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>会議で</translation>
    </message>
    <message>
        <source>In an interview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>面接で</translation>
    </message>
    <message>
        <source>In class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>授業で</translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>教室で</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>台所で</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中級</translation>
    </message>
    <message>
        <source>Italian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Job interviews</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>就職の面接</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>職業</translation>
    </message>
    <message>
        <source>Keep going to the very end of the word. The last sound can change its meaning.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語の最後まで言いましょう。最後の音で意味が変わることがあります。</translation>
    </message>
    <message>
        <source>Keep the tip of your tongue down. Only the back goes up.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先は下げたまま、奥だけを上げましょう。</translation>
    </message>
    <message>
        <source>Keep your lip away from your teeth. It is your tongue that touches them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇は歯から離しましょう。歯に触れるのは舌です。</translation>
    </message>
    <message>
        <source>Keep your lips apart and relaxed. The breath comes from your throat.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を開いて力を抜きましょう。息はのどから出します。</translation>
    </message>
    <message>
        <source>Keep your lips open and the tip of your tongue up. Feel your nose buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を開けたまま舌先を上げ、鼻の震えを感じましょう。</translation>
    </message>
    <message>
        <source>Keep your lips open, and press the tip of your tongue behind your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を開けたまま、舌先を上の歯の後ろにつけましょう。</translation>
    </message>
    <message>
        <source>Keep your mouth almost closed. Lift your tongue in the middle without touching the roof.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口をほとんど閉じ、舌の真ん中を上あごに触れないように持ち上げましょう。</translation>
    </message>
    <message>
        <source>Keep your teeth off your lip. Round your lips as if to blow out a candle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>歯を唇に当てないで。ろうそくを吹き消すように唇を丸めましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, smile, and blow a thin stream of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を歯の後ろに置き、口を横に引いて細く息を出しましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, with your teeth almost closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>歯をほとんど閉じて、舌は歯の後ろに置きましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue from touching the roof of your mouth. Start softly, from “ee”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を上あごにつけないで、「ee」からやわらかく始めましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue low so that nothing scrapes. It is only a breath.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>こすれる音が出ないように舌を下げましょう。息だけの音です。</translation>
    </message>
    <message>
        <source>Korean</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>陸と海</translation>
    </message>
    <message>
        <source>Last weekend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>先週末</translation>
    </message>
    <message>
        <source>Let the tip of your tongue peek out between your teeth. If it hides, the sound hisses.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先を歯の間から少し出しましょう。隠れていると、鋭い音になります。</translation>
    </message>
    <message>
        <source>Let your jaw drop and make the sound at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あごを下げて、口の奥で音を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌の奥を上げて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let go with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌の奥を上げて息を止め、声を出しながら放しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let out a puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌の奥を上げて息を止め、勢いよく息を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the middle of your tongue high, but do not let it touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌の真ん中を高く上げますが、上あごには触れません。</translation>
    </message>
    <message>
        <source>Linking words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>つなぎのことば</translation>
    </message>
    <message>
        <source>Listen to the model once more, then copy it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本をもう一度聞いて、まねしましょう。</translation>
    </message>
    <message>
        <source>Listen to “{word}” and “{other}”, and find the sound that changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」と「{other}」を聞いて、違う音を見つけましょう。</translation>
    </message>
    <message>
        <source>Little words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>よく使う短いことば</translation>
    </message>
    <message>
        <source>Look at how the word ends, and add nothing to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語の終わり方を見て、何も足さないようにしましょう。</translation>
    </message>
    <message>
        <source>Look in a mirror. You should see the tip of your tongue and feel it tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>鏡を見ましょう。舌先が見えて、くすぐったく感じるはずです。</translation>
    </message>
    <message>
        <source>Loosen your lips, and make it shorter.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇をゆるめて、もっと短く言いましょう。</translation>
    </message>
    <message>
        <source>Make a quick little grunt: “uh”. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>短く「uh」と言いましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Make it long, “fff”, with only air and no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声を出さず、息だけで「fff」とのばしましょう。</translation>
    </message>
    <message>
        <source>Make it short and sharp, like a sneeze: “ah-choo!”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>くしゃみの「ah-choo!」のように、短く鋭く言いましょう。</translation>
    </message>
    <message>
        <source>Make the first sound long, then join the rest of the word to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最初の音をのばしてから、残りをつなげましょう。</translation>
    </message>
    <message>
        <source>Make the last sound short and light, and do not open your mouth after it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最後の音は短く軽く言い、その後は口を開けません。</translation>
    </message>
    <message>
        <source>Make the part in capitals longer and louder: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>大文字の部分を長く強く言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Make your lips small and round, then open them quickly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を小さく丸めてから、すばやく開きましょう。</translation>
    </message>
    <message>
        <source>Make your lips tighter and rounder, and hold the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇をもっとすぼめて、長く言いましょう。</translation>
    </message>
    <message>
        <source>Mandarin has no such sound. Start from the “f” in 发 and add your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>中国語にはない音です。「发」の「f」から始めて、声を加えましょう。</translation>
    </message>
    <message>
        <source>More nouns and verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もっと名詞と動詞</translation>
    </message>
    <message>
        <source>Music and hobbies</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音楽と趣味</translation>
    </message>
    <message>
        <source>My day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>わたしの一日</translation>
    </message>
    <message>
        <source>My family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>わたしの家族</translation>
    </message>
    <message>
        <source>Nature</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>自然</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おしい！「{letters}」をもっとはっきり言えそうです。</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” was a little like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おしい！「{letters}」が「{example}」の「{heard}」に少し似ていました。</translation>
    </message>
    <message>
        <source>Noun or verb?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名詞？動詞？</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>数</translation>
    </message>
    <message>
        <source>On a journey</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>旅の途中で</translation>
    </message>
    <message>
        <source>On the phone at work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>仕事の電話</translation>
    </message>
    <message>
        <source>Open your mouth a little more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口をもう少し開けましょう。</translation>
    </message>
    <message>
        <source>Open your mouth about one finger wide. Keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を指一本分くらい開けて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Open your mouth and breathe out softly, as if to fog a mirror.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>鏡をくもらせるように、口を開けてそっと息を吐きましょう。</translation>
    </message>
    <message>
        <source>Open your mouth less. Keep it short and relaxed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口の開きを小さくして、力を抜いて短く言いましょう。</translation>
    </message>
    <message>
        <source>Open your mouth much less, and lift the middle of your tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口の開きをずっと小さくして、舌の真ん中を持ち上げましょう。</translation>
    </message>
    <message>
        <source>Open your mouth wide and keep your tongue low, as you do for the doctor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お医者さんにのどを見せるときのように、口を大きく開けて舌を下げましょう。</translation>
    </message>
    <message>
        <source>Open your mouth wide and smile a little. Keep your tongue low and forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を大きく開けて少し笑いましょう。舌は低く、前に置きます。</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>反対のことば</translation>
    </message>
    <message>
        <source>Our planet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>わたしたちの地球</translation>
    </message>
    <message>
        <source>Out shopping</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>買い物に行く</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>外の世界</translation>
    </message>
    <message>
        <source>Past forms</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>過去形</translation>
    </message>
    <message>
        <source>People</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>人</translation>
    </message>
    <message>
        <source>Pets and farm animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ペットと農場の動物</translation>
    </message>
    <message>
        <source>Pinch your nose. This sound should still come out through your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>鼻をつまんでみましょう。それでも口から音が出るはずです。</translation>
    </message>
    <message>
        <source>Play the model slowly, then say it along with the voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>お手本をゆっくり再生して、いっしょに言いましょう。</translation>
    </message>
    <message>
        <source>Playtime</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>遊びの時間</translation>
    </message>
    <message>
        <source>Plurals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>複数形</translation>
    </message>
    <message>
        <source>Point to each word as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語を一つずつ指さしながら言いましょう。</translation>
    </message>
    <message>
        <source>Polish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ポーランド語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Precise adjectives</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>くわしく表す形容詞</translation>
    </message>
    <message>
        <source>Press the tip of your tongue just behind your top teeth, and let your voice flow around it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先を上の歯のすぐ後ろにつけ、その両側から声を出しましょう。</translation>
    </message>
    <message>
        <source>Press your tongue just behind your top teeth and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先を上の歯のすぐ後ろにつけて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Pull your tongue back without touching the roof of your mouth. Round your lips a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を上あごに触れないように後ろへ引き、唇を少し丸めましょう。</translation>
    </message>
    <message>
        <source>Push your lips forward and keep the buzz smooth. Your tongue does not touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を前に出し、なめらかに震わせましょう。舌はどこにも触れません。</translation>
    </message>
    <message>
        <source>Push your lips forward into a small circle, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を小さく丸めて前に出し、音をのばしましょう。</translation>
    </message>
    <message>
        <source>Push your lips forward, pull your tongue back a little, and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を前に出し、舌を少し引いて息を出しましょう。</translation>
    </message>
    <message>
        <source>Push your tongue forward and pull the corners of your mouth back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を前に出し、口の両端を横に引きましょう。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and blow gently.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を上下の歯の間に出して、やさしく息を吹きましょう。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and make it buzz with your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を上下の歯の間に出し、声で震わせましょう。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇と舌の力を抜いて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, open halfway, and make a short sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇と舌の力を抜き、口を半分開けて短く音を出しましょう。</translation>
    </message>
    <message>
        <source>Rest your tongue behind your bottom teeth, and do not let it move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先を下の歯の裏に置いて、動かさないようにしましょう。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上の歯を下唇に軽く当てて、息を吹きましょう。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and make it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上の歯を下唇に軽く当てて、震わせましょう。</translation>
    </message>
    <message>
        <source>Ring like a bell: “dinnng”. Keep the tip of your tongue down.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>鐘の音のように「dinnng」と言いましょう。舌先は下げたままです。</translation>
    </message>
    <message>
        <source>Roar like a lion: “rrr”. Your tongue stays still and does not tap.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ライオンのように「rrr」とうなりましょう。舌ははじかず、動かしません。</translation>
    </message>
    <message>
        <source>Round your lips only a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を少しだけ丸めて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Russian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Say it slowly, one part at a time: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>区切りながらゆっくり言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Say the name of the letter A. Let your jaw close as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>アルファベットのAを、あごを閉じながら言いましょう。</translation>
    </message>
    <message>
        <source>Say the word “eye” slowly. Feel your jaw rise.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「eye」をゆっくり言い、あごが上がるのを感じましょう。</translation>
    </message>
    <message>
        <source>Say the “oo” in “moon”, then relax your lips and tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「moon」の「oo」を言ってから、唇と舌の力を抜きましょう。</translation>
    </message>
    <message>
        <source>Say “aw” and “ee”, then join them into one sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「aw」と「ee」を言ってから、一つの音につなげましょう。</translation>
    </message>
    <message>
        <source>Say “aw”, as if you saw a puppy. Hold your lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>かわいい子犬を見たときのように「aw」と言いましょう。唇は動かしません。</translation>
    </message>
    <message>
        <source>Say “cheese”, as you do for a photo.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>写真を撮るときのように「cheese」と言いましょう。</translation>
    </message>
    <message>
        <source>Say “ch”, but with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「ch」と同じ口で、声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “ee”, then let your jaw drop just a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「ee」と言ってから、あごをほんの少し下げましょう。</translation>
    </message>
    <message>
        <source>Say “fff”, then turn on your voice. Your lip should tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「fff」と言いながら声を出しましょう。唇がくすぐったくなります。</translation>
    </message>
    <message>
        <source>Say “gulp”. Feel the buzz at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「gulp」と言って、口の奥の震えを感じましょう。</translation>
    </message>
    <message>
        <source>Say “mmm”, as if something tastes good.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おいしいものを食べたときのように「mmm」と言いましょう。</translation>
    </message>
    <message>
        <source>Say “oh!” slowly. Your lips should move while you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ゆっくり「oh!」と言いましょう。言いながら唇を動かします。</translation>
    </message>
    <message>
        <source>Say “ow!”, as if you bumped your toe.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>つま先をぶつけたときのように「ow!」と言いましょう。</translation>
    </message>
    <message>
        <source>Say “shhh”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「shhh」と言いながら声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “sss”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「sss」と言いながら声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “{letters}” on its own three times, then say the whole word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{letters}」だけを3回言ってから、単語全体を言いましょう。</translation>
    </message>
    <message>
        <source>Saying hello</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>あいさつ</translation>
    </message>
    <message>
        <source>School</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学校</translation>
    </message>
    <message>
        <source>School subjects</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学校の教科</translation>
    </message>
    <message>
        <source>Science</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>科学</translation>
    </message>
    <message>
        <source>Science and technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>科学と技術</translation>
    </message>
    <message>
        <source>Send the sound through your nose. Touch your nose to feel it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音を鼻から出しましょう。鼻に触れて震えを感じます。</translation>
    </message>
    <message>
        <source>Sharing ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>考えを伝える</translation>
    </message>
    <message>
        <source>Shopping and money</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>買い物とお金</translation>
    </message>
    <message>
        <source>Silent letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読まない文字</translation>
    </message>
    <message>
        <source>Sing “la, la, la”. Then hold your tongue up and make “lll” long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「la, la, la」と歌ってから、舌をつけたまま「lll」とのばしましょう。</translation>
    </message>
    <message>
        <source>Slide from one sound straight into the next, with nothing between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>間に何も入れず、音から音へ直接つなげましょう。</translation>
    </message>
    <message>
        <source>Slide your tongue further back, and push your lips forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌をもう少し後ろに引き、唇を前に出しましょう。</translation>
    </message>
    <message>
        <source>Slow down and give every sound its turn.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ゆっくり、一つ一つの音を出しましょう。</translation>
    </message>
    <message>
        <source>Smile more, and make the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>もっと口を横に引いて、長く言いましょう。</translation>
    </message>
    <message>
        <source>Smile wide, lift your tongue high, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>にっこり笑って舌を高くし、音をのばしましょう。</translation>
    </message>
    <message>
        <source>Smile, and bring your tongue forward, close to your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を横に引き、舌を歯の近くまで前に出しましょう。</translation>
    </message>
    <message>
        <source>Society</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>社会</translation>
    </message>
    <message>
        <source>Society and news</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>社会とニュース</translation>
    </message>
    <message>
        <source>Some letters are silent. Listen to the model, and say only what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>読まない文字もあります。お手本を聞いて、聞こえた音だけを言いましょう。</translation>
    </message>
    <message>
        <source>Sounds and spelling</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>音とつづり</translation>
    </message>
    <message>
        <source>Space</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>宇宙</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Sports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スポーツ</translation>
    </message>
    <message>
        <source>Start from the “ee” in “see” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「see」の「ee」から始めて、次の音へつなげましょう。</translation>
    </message>
    <message>
        <source>Start from the “oo” in “moon” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「moon」の「oo」から始めて、次の音へつなげましょう。</translation>
    </message>
    <message>
        <source>Start to say the “e” in “bed”, then drop your jaw further.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「bed」の「e」を言いながら、あごをもっと下げましょう。</translation>
    </message>
    <message>
        <source>Start with round lips, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇を丸めてから、笑顔の形へ動かしましょう。</translation>
    </message>
    <message>
        <source>Start with the “e” in “bed”, then slide up into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「bed」の「e」から始めて、笑顔の形へ動かしましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth half open, then make your lips small and round.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を半分開けてから、唇を小さく丸めましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then close your lips into a small circle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を大きく開けてから、唇を小さく丸めましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>口を大きく開けてから、笑顔の形へなめらかに動かしましょう。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “d”, push your lips out, and let go with a buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を「d」の位置に置き、唇を前に出して、震わせながら放しましょう。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “t”, then let go into “sh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌を「t」の位置に置いてから、「sh」へ放しましょう。</translation>
    </message>
    <message>
        <source>Stop right after the last sound. Try whispering the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最後の音ですぐに止めましょう。終わりをささやくように言ってみましょう。</translation>
    </message>
    <message>
        <source>Stop the air fully with the tip of your tongue. Keep it off your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先で息を完全に止めましょう。歯には触れません。</translation>
    </message>
    <message>
        <source>Stop the air with your tongue first, then let it burst out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まず舌で息を止めてから、一気に出しましょう。</translation>
    </message>
    <message>
        <source>Stress at the end</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>最後のアクセント</translation>
    </message>
    <message>
        <source>Stress on the first syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第1音節のアクセント</translation>
    </message>
    <message>
        <source>Stress on the second syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>第2音節のアクセント</translation>
    </message>
    <message>
        <source>Study and ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>学問と考え</translation>
    </message>
    <message>
        <source>Talking about the weather</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>天気の話</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, and let out a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先で上の歯のすぐ後ろをたたき、息を勢いよく出しましょう。</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声を出しながら、舌先で上の歯のすぐ後ろをたたきましょう。</translation>
    </message>
    <message>
        <source>Technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>テクノロジー</translation>
    </message>
    <message>
        <source>Thai</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>That did not sound like “{word}” yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>まだ「{word}」には聞こえませんでした。</translation>
    </message>
    <message>
        <source>That sounded more like “{other}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{other}」のように聞こえました。</translation>
    </message>
    <message>
        <source>The body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>からだ</translation>
    </message>
    <message>
        <source>The environment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>環境</translation>
    </message>
    <message>
        <source>The strong beat of “{word}” was in the wrong place.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」の強く言う場所が違いました。</translation>
    </message>
    <message>
        <source>The tip of your tongue must touch, just behind your top teeth. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌先を上の歯のすぐ後ろにしっかりつけましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Thirteen or thirty?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>thirteen？ thirty？</translation>
    </message>
    <message>
        <source>This is not the sound in ら, where the tongue taps. Start from a small う and touch nothing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>舌をはじく「ら」とは違います。小さな「う」から始めて、舌はどこにも触れません。</translation>
    </message>
    <message>
        <source>This is not the “s” in 思. Your tongue must come out between your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「思」の「s」とは違います。舌を歯の間から出しましょう。</translation>
    </message>
    <message>
        <source>This is not ふ, which uses both lips. Use your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>両唇を使う「ふ」とは違います。上の歯を使いましょう。</translation>
    </message>
    <message>
        <source>This is not 衣. Let your tongue fall halfway to the “ê” in 耶.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「衣」とは違います。「耶」の「ê」との中間まで舌を下げましょう。</translation>
    </message>
    <message>
        <source>This sound does not move. Hold your jaw and lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは動かない音です。あごと唇を止めたまま言いましょう。</translation>
    </message>
    <message>
        <source>This sound is weak. Relax your mouth and make it short and quiet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは弱い音です。口の力を抜いて、短く小さく言いましょう。</translation>
    </message>
    <message>
        <source>This sound moves. Keep going until your mouth has nearly closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>これは動く音です。口がほとんど閉じるまで続けましょう。</translation>
    </message>
    <message>
        <source>Tick like a clock: “t, t, t”, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>時計のように、声を出さず「t, t, t」と言いましょう。</translation>
    </message>
    <message>
        <source>Time and numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>時間と数</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>時間と順番</translation>
    </message>
    <message>
        <source>Time to eat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ごはんの時間</translation>
    </message>
    <message>
        <source>Tongue twisters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>早口ことば</translation>
    </message>
    <message>
        <source>Touch your throat. It should buzz as your lips pop open.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>のどに手を当てましょう。唇が開くとき、のどが震えます。</translation>
    </message>
    <message>
        <source>Toys and games</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>おもちゃと遊び</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Traveling abroad</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>海外旅行</translation>
    </message>
    <message>
        <source>Tricky spellings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>難しいつづり</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Turn your voice off. Whisper this sound, so that your throat is still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声は出しません。のどが震えないよう、ささやくように言いましょう。</translation>
    </message>
    <message>
        <source>Turn your voice on: your throat should buzz. At the end of a word, make the vowel before it longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声を出して、のどを震わせましょう。単語の最後では、前の母音を長めにします。</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ウクライナ語</translation>
    </message>
    <message>
        <source>Use more air and no voice. Hold your hand in front of your mouth and feel the puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>声を出さず、息を強く出しましょう。口の前に手を当てて息を感じます。</translation>
    </message>
    <message>
        <source>Use the soft “d” in the middle of the Spanish word “nada”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>スペイン語の「nada」の真ん中のやわらかい「d」を使いましょう。</translation>
    </message>
    <message>
        <source>Use your tongue more than your lips: lift it and pull it back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>唇よりも舌を使いましょう。舌を持ち上げて後ろに引きます。</translation>
    </message>
    <message>
        <source>Useful verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>便利な動詞</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>母音</translation>
    </message>
    <message>
        <source>Weather and seasons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>天気と季節</translation>
    </message>
    <message>
        <source>Whisper “k, k, k”, like a tiny cough, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>小さなせきのように、声を出さず「k, k, k」と言いましょう。</translation>
    </message>
    <message>
        <source>Wild animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>野生の動物</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>単語のアクセント</translation>
    </message>
    <message>
        <source>Work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>仕事</translation>
    </message>
    <message>
        <source>Your top teeth must touch your bottom lip. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>上の歯を必ず下唇に当てましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Your “{letters}” did not sound right yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{letters}」の音がまだ少し違います。</translation>
    </message>
    <message>
        <source>Your “{letters}” sounded like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{letters}」が「{example}」の「{heard}」のように聞こえました。</translation>
    </message>
    <message>
        <source>noun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>名詞</translation>
    </message>
    <message>
        <source>verb</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>動詞</translation>
    </message>
    <message>
        <source>“{word}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>「{word}」をもっとはっきり言えそうです。</translation>
    </message>
</context>
</TS>
