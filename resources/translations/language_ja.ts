<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>Action words</source>
        <translation>動きのことば</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Aim between the Spanish “i” and “e”.</source>
        <translation>スペイン語の“i”と“e”の中間をねらいましょう。</translation>
    </message>
    <message>
        <source>Animals I like</source>
        <translation>好きな動物</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Around the house</source>
        <translation>家のまわり</translation>
    </message>
    <message>
        <source>Around town</source>
        <translation>町の中</translation>
    </message>
    <message>
        <source>Art and culture</source>
        <translation>芸術と文化</translation>
    </message>
    <message>
        <source>Ask for quiet: “shhh”.</source>
        <translation>「静かに」と言うときのように“shhh”と言いましょう。</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>家の中</translation>
    </message>
    <message>
        <source>At the doctor&apos;s</source>
        <translation>病院で</translation>
    </message>
    <message>
        <source>At the office</source>
        <translation>オフィスで</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Business and finance</source>
        <translation>ビジネスと金融</translation>
    </message>
    <message>
        <source>Buzz like a bee: “zzz”.</source>
        <translation>ハチのように“zzz”と言いましょう。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Clap on the strong part, and make the rest quick and quiet: {syllables}.</source>
        <translation>強い部分で手をたたき、ほかは速く弱く言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Clap once for each part, and no more: {syllables}.</source>
        <translation>音節ごとに1回だけ手をたたきましょう：{syllables}</translation>
    </message>
    <message>
        <source>Close both lips fully. Your teeth do not touch your lip.</source>
        <translation>両唇をしっかり閉じましょう。歯は唇に触れません。</translation>
    </message>
    <message>
        <source>Close both lips, then open them with your voice on.</source>
        <translation>両唇を閉じてから、声を出しながら開きましょう。</translation>
    </message>
    <message>
        <source>Close both lips, then pop them open with a puff of air.</source>
        <translation>両唇を閉じてから、息を勢いよく出して開きましょう。</translation>
    </message>
    <message>
        <source>Close your lips all the way.</source>
        <translation>唇をしっかり閉じましょう。</translation>
    </message>
    <message>
        <source>Close your lips and hum through your nose.</source>
        <translation>唇を閉じて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Close your mouth a little, and keep the sound short.</source>
        <translation>口を少し閉じて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>服</translation>
    </message>
    <message>
        <source>Colors and shapes</source>
        <translation>色と形</translation>
    </message>
    <message>
        <source>Computers and phones</source>
        <translation>パソコンと電話</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>子音</translation>
    </message>
    <message>
        <source>Consonants together</source>
        <translation>連続する子音</translation>
    </message>
    <message>
        <source>Days and months</source>
        <translation>曜日と月</translation>
    </message>
    <message>
        <source>Describing people</source>
        <translation>人を表すことば</translation>
    </message>
    <message>
        <source>Do not close your lips. Touch your bottom lip with your top teeth, and let the air through.</source>
        <translation>唇を閉じないで。上の歯を下唇に当てて、息を通しましょう。</translation>
    </message>
    <message>
        <source>Do not flick your tongue as in ら. Press it in place and hold it there.</source>
        <translation>「ら」のように舌をはじかず、押しつけたままにしましょう。</translation>
    </message>
    <message>
        <source>Do not follow the spelling here. Barely open your mouth, and hurry on to the strong part.</source>
        <translation>ここはつづり通りに読みません。口をほとんど開けず、強い部分へすぐ進みましょう。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch anything. Pull it back and round your lips.</source>
        <translation>舌はどこにも触れません。後ろに引いて、唇を丸めましょう。</translation>
    </message>
    <message>
        <source>Do not let your tongue touch first. Keep the air flowing smoothly.</source>
        <translation>最初に舌をつけないで、息をなめらかに流しましょう。</translation>
    </message>
    <message>
        <source>Do not smile so much. Let your tongue drop a little, and keep it short.</source>
        <translation>口を横に引きすぎないで。舌を少し下げて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Do not stop the air. Rest your tongue lightly between your teeth and let the air keep flowing.</source>
        <translation>息を止めないで。舌を歯の間に軽く置き、息を流し続けましょう。</translation>
    </message>
    <message>
        <source>Drop your jaw further, pull your tongue back, and hold your mouth still.</source>
        <translation>あごをもっと下げて舌を引き、口の形を保ちましょう。</translation>
    </message>
    <message>
        <source>Drop your jaw, round your lips a little, and pull your tongue back.</source>
        <translation>あごを下げ、唇を少し丸めて、舌を後ろに引きましょう。</translation>
    </message>
    <message>
        <source>Eating out</source>
        <translation>外食</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>語尾</translation>
    </message>
    <message>
        <source>Endings that move the stress</source>
        <translation>アクセントを動かす語尾</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>毎日の生活</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translation>気持ち</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translation>道をたずねる</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>はじめての単語</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食べ物</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>食べ物と飲み物</translation>
    </message>
    <message>
        <source>Free time</source>
        <translation>自由時間</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>果物と野菜</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Get your mouth ready for the first sound before you start.</source>
        <translation>言い始める前に、最初の音の口の形を作りましょう。</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>乗り物と道</translation>
    </message>
    <message>
        <source>Going on a trip</source>
        <translation>旅に出る</translation>
    </message>
    <message>
        <source>Growl like a dog: “errr”. Hold one steady sound.</source>
        <translation>犬がうなるように“errr”と、同じ音をのばしましょう。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Health and the body</source>
        <translation>健康とからだ</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Hiss like a snake: “sss”.</source>
        <translation>ヘビのように“sss”と言いましょう。</translation>
    </message>
    <message>
        <source>Hold a finger in front of your lips. Your tongue should just touch it.</source>
        <translation>唇の前に指を立てましょう。舌先がちょうど指に触れます。</translation>
    </message>
    <message>
        <source>Hold a piece of paper in front of your lips. The puff should move it.</source>
        <translation>口の前に紙を持ちましょう。息で紙が動くはずです。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Hoot like an owl: “ooo”.</source>
        <translation>フクロウのように“ooo”と言いましょう。</translation>
    </message>
    <message>
        <source>How I feel</source>
        <translation>体調と気持ち</translation>
    </message>
    <message>
        <source>Hum the tune of the word first. Go higher on the strong part: {syllables}.</source>
        <translation>まず単語のメロディーをハミングし、強い部分を高くしましょう：{syllables}</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}” at the end.</source>
        <translation>最後の“{letters}”が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}”.</source>
        <translation>“{letters}”が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I did not hear “{word}”.</source>
        <translation>“{word}”が聞こえませんでした。</translation>
    </message>
    <message>
        <source>I heard an extra sound after “{word}”.</source>
        <translation>“{word}”の後に余分な音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra sound in “{word}”.</source>
        <translation>“{word}”に余分な音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel after “{word}”.</source>
        <translation>“{word}”の後に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel before “{word}”.</source>
        <translation>“{word}”の前に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>I heard an extra vowel inside “{word}”.</source>
        <translation>“{word}”の途中に余分な母音が聞こえました。</translation>
    </message>
    <message>
        <source>In Spanish, b and v sound the same. In English, v is an “f” with your voice on.</source>
        <translation>スペイン語ではbとvは同じ音です。英語のvは声を出した“f”です。</translation>
    </message>
    <message>
        <source>In a meeting</source>
        <translation>会議で</translation>
    </message>
    <message>
        <source>In an interview</source>
        <translation>面接で</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>授業で</translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translation>教室で</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translation>台所で</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Job interviews</source>
        <translation>就職の面接</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Keep going to the very end of the word. The last sound can change its meaning.</source>
        <translation>単語の最後まで言いましょう。最後の音で意味が変わることがあります。</translation>
    </message>
    <message>
        <source>Keep the tip of your tongue down. Only the back goes up.</source>
        <translation>舌先は下げたまま、奥だけを上げましょう。</translation>
    </message>
    <message>
        <source>Keep your lip away from your teeth. It is your tongue that touches them.</source>
        <translation>唇は歯から離しましょう。歯に触れるのは舌です。</translation>
    </message>
    <message>
        <source>Keep your lips apart and relaxed. The breath comes from your throat.</source>
        <translation>唇を開いて力を抜きましょう。息はのどから出します。</translation>
    </message>
    <message>
        <source>Keep your lips open and the tip of your tongue up. Feel your nose buzz.</source>
        <translation>唇を開けたまま舌先を上げ、鼻の震えを感じましょう。</translation>
    </message>
    <message>
        <source>Keep your lips open, and press the tip of your tongue behind your top teeth.</source>
        <translation>唇を開けたまま、舌先を上の歯の後ろにつけましょう。</translation>
    </message>
    <message>
        <source>Keep your mouth almost closed. Lift your tongue in the middle without touching the roof.</source>
        <translation>口をほとんど閉じ、舌の真ん中を上あごに触れないように持ち上げましょう。</translation>
    </message>
    <message>
        <source>Keep your teeth off your lip. Round your lips as if to blow out a candle.</source>
        <translation>歯を唇に当てないで。ろうそくを吹き消すように唇を丸めましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, smile, and blow a thin stream of air.</source>
        <translation>舌を歯の後ろに置き、口を横に引いて細く息を出しましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, with your teeth almost closed.</source>
        <translation>歯をほとんど閉じて、舌は歯の後ろに置きましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue from touching the roof of your mouth. Start softly, from “ee”.</source>
        <translation>舌を上あごにつけないで、“ee”からやわらかく始めましょう。</translation>
    </message>
    <message>
        <source>Keep your tongue low so that nothing scrapes. It is only a breath.</source>
        <translation>こすれる音が出ないように舌を下げましょう。息だけの音です。</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>陸と海</translation>
    </message>
    <message>
        <source>Last weekend</source>
        <translation>先週末</translation>
    </message>
    <message>
        <source>Let the tip of your tongue peek out between your teeth. If it hides, the sound hisses.</source>
        <translation>舌先を歯の間から少し出しましょう。隠れていると、鋭い音になります。</translation>
    </message>
    <message>
        <source>Let your jaw drop and make the sound at the back of your mouth.</source>
        <translation>あごを下げて、口の奥で音を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue and hum through your nose.</source>
        <translation>舌の奥を上げて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let go with your voice on.</source>
        <translation>舌の奥を上げて息を止め、声を出しながら放しましょう。</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let out a puff.</source>
        <translation>舌の奥を上げて息を止め、勢いよく息を出しましょう。</translation>
    </message>
    <message>
        <source>Lift the middle of your tongue high, but do not let it touch.</source>
        <translation>舌の真ん中を高く上げますが、上あごには触れません。</translation>
    </message>
    <message>
        <source>Linking words</source>
        <translation>つなぎのことば</translation>
    </message>
    <message>
        <source>Listen to the model once more, then copy it.</source>
        <translation>お手本をもう一度聞いて、まねしましょう。</translation>
    </message>
    <message>
        <source>Listen to “{word}” and “{other}”, and find the sound that changes.</source>
        <translation>“{word}”と“{other}”を聞いて、違う音を見つけましょう。</translation>
    </message>
    <message>
        <source>Little words</source>
        <translation>よく使う短いことば</translation>
    </message>
    <message>
        <source>Look at how the word ends, and add nothing to it.</source>
        <translation>単語の終わり方を見て、何も足さないようにしましょう。</translation>
    </message>
    <message>
        <source>Look in a mirror. You should see the tip of your tongue and feel it tickle.</source>
        <translation>鏡を見ましょう。舌先が見えて、くすぐったく感じるはずです。</translation>
    </message>
    <message>
        <source>Loosen your lips, and make it shorter.</source>
        <translation>唇をゆるめて、もっと短く言いましょう。</translation>
    </message>
    <message>
        <source>Make a quick little grunt: “uh”. Do not round your lips.</source>
        <translation>短く“uh”と言いましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Make it long, “fff”, with only air and no voice.</source>
        <translation>声を出さず、息だけで“fff”とのばしましょう。</translation>
    </message>
    <message>
        <source>Make it short and sharp, like a sneeze: “ah-choo!”</source>
        <translation>くしゃみの“ah-choo!”のように、短く鋭く言いましょう。</translation>
    </message>
    <message>
        <source>Make the first sound long, then join the rest of the word to it.</source>
        <translation>最初の音をのばしてから、残りをつなげましょう。</translation>
    </message>
    <message>
        <source>Make the last sound short and light, and do not open your mouth after it.</source>
        <translation>最後の音は短く軽く言い、その後は口を開けません。</translation>
    </message>
    <message>
        <source>Make the part in capitals longer and louder: {syllables}.</source>
        <translation>大文字の部分を長く強く言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Make your lips small and round, then open them quickly.</source>
        <translation>唇を小さく丸めてから、すばやく開きましょう。</translation>
    </message>
    <message>
        <source>Make your lips tighter and rounder, and hold the sound longer.</source>
        <translation>唇をもっとすぼめて、長く言いましょう。</translation>
    </message>
    <message>
        <source>Mandarin has no such sound. Start from the “f” in 发 and add your voice.</source>
        <translation>中国語にはない音です。「发」の“f”から始めて、声を加えましょう。</translation>
    </message>
    <message>
        <source>More nouns and verbs</source>
        <translation>もっと名詞と動詞</translation>
    </message>
    <message>
        <source>Music and hobbies</source>
        <translation>音楽と趣味</translation>
    </message>
    <message>
        <source>My day</source>
        <translation>わたしの一日</translation>
    </message>
    <message>
        <source>My family</source>
        <translation>わたしの家族</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” could be clearer.</source>
        <translation>おしい！“{letters}”をもっとはっきり言えそうです。</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” was a little like the “{heard}” in “{example}”.</source>
        <translation>おしい！“{letters}”が“{example}”の“{heard}”に少し似ていました。</translation>
    </message>
    <message>
        <source>Noun or verb?</source>
        <translation>名詞？動詞？</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>On a journey</source>
        <translation>旅の途中で</translation>
    </message>
    <message>
        <source>On the phone at work</source>
        <translation>仕事の電話</translation>
    </message>
    <message>
        <source>Open your mouth a little more.</source>
        <translation>口をもう少し開けましょう。</translation>
    </message>
    <message>
        <source>Open your mouth about one finger wide. Keep the sound short.</source>
        <translation>口を指一本分くらい開けて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Open your mouth and breathe out softly, as if to fog a mirror.</source>
        <translation>鏡をくもらせるように、口を開けてそっと息を吐きましょう。</translation>
    </message>
    <message>
        <source>Open your mouth less. Keep it short and relaxed.</source>
        <translation>口の開きを小さくして、力を抜いて短く言いましょう。</translation>
    </message>
    <message>
        <source>Open your mouth much less, and lift the middle of your tongue.</source>
        <translation>口の開きをずっと小さくして、舌の真ん中を持ち上げましょう。</translation>
    </message>
    <message>
        <source>Open your mouth wide and keep your tongue low, as you do for the doctor.</source>
        <translation>お医者さんにのどを見せるときのように、口を大きく開けて舌を下げましょう。</translation>
    </message>
    <message>
        <source>Open your mouth wide and smile a little. Keep your tongue low and forward.</source>
        <translation>口を大きく開けて少し笑いましょう。舌は低く、前に置きます。</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>反対のことば</translation>
    </message>
    <message>
        <source>Our planet</source>
        <translation>わたしたちの地球</translation>
    </message>
    <message>
        <source>Out shopping</source>
        <translation>買い物に行く</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>外の世界</translation>
    </message>
    <message>
        <source>Past forms</source>
        <translation>過去形</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Pets and farm animals</source>
        <translation>ペットと農場の動物</translation>
    </message>
    <message>
        <source>Pinch your nose. This sound should still come out through your mouth.</source>
        <translation>鼻をつまんでみましょう。それでも口から音が出るはずです。</translation>
    </message>
    <message>
        <source>Play the model slowly, then say it along with the voice.</source>
        <translation>お手本をゆっくり再生して、いっしょに言いましょう。</translation>
    </message>
    <message>
        <source>Playtime</source>
        <translation>遊びの時間</translation>
    </message>
    <message>
        <source>Plurals</source>
        <translation>複数形</translation>
    </message>
    <message>
        <source>Point to each word as you say it.</source>
        <translation>単語を一つずつ指さしながら言いましょう。</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>ポーランド語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Precise adjectives</source>
        <translation>くわしく表す形容詞</translation>
    </message>
    <message>
        <source>Press the tip of your tongue just behind your top teeth, and let your voice flow around it.</source>
        <translation>舌先を上の歯のすぐ後ろにつけ、その両側から声を出しましょう。</translation>
    </message>
    <message>
        <source>Press your tongue just behind your top teeth and hum through your nose.</source>
        <translation>舌先を上の歯のすぐ後ろにつけて、鼻から声を出しましょう。</translation>
    </message>
    <message>
        <source>Pull your tongue back without touching the roof of your mouth. Round your lips a little.</source>
        <translation>舌を上あごに触れないように後ろへ引き、唇を少し丸めましょう。</translation>
    </message>
    <message>
        <source>Push your lips forward and keep the buzz smooth. Your tongue does not touch.</source>
        <translation>唇を前に出し、なめらかに震わせましょう。舌はどこにも触れません。</translation>
    </message>
    <message>
        <source>Push your lips forward into a small circle, and hold the sound.</source>
        <translation>唇を小さく丸めて前に出し、音をのばしましょう。</translation>
    </message>
    <message>
        <source>Push your lips forward, pull your tongue back a little, and blow.</source>
        <translation>唇を前に出し、舌を少し引いて息を出しましょう。</translation>
    </message>
    <message>
        <source>Push your tongue forward and pull the corners of your mouth back.</source>
        <translation>舌を前に出し、口の両端を横に引きましょう。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and blow gently.</source>
        <translation>舌を上下の歯の間に出して、やさしく息を吹きましょう。</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and make it buzz with your voice.</source>
        <translation>舌を上下の歯の間に出し、声で震わせましょう。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, and keep the sound short.</source>
        <translation>唇と舌の力を抜いて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, open halfway, and make a short sound.</source>
        <translation>唇と舌の力を抜き、口を半分開けて短く音を出しましょう。</translation>
    </message>
    <message>
        <source>Rest your tongue behind your bottom teeth, and do not let it move.</source>
        <translation>舌先を下の歯の裏に置いて、動かさないようにしましょう。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and blow.</source>
        <translation>上の歯を下唇に軽く当てて、息を吹きましょう。</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and make it buzz.</source>
        <translation>上の歯を下唇に軽く当てて、震わせましょう。</translation>
    </message>
    <message>
        <source>Ring like a bell: “dinnng”. Keep the tip of your tongue down.</source>
        <translation>鐘の音のように“dinnng”と言いましょう。舌先は下げたままです。</translation>
    </message>
    <message>
        <source>Roar like a lion: “rrr”. Your tongue stays still and does not tap.</source>
        <translation>ライオンのように“rrr”とうなりましょう。舌ははじかず、動かしません。</translation>
    </message>
    <message>
        <source>Round your lips only a little, and keep the sound short.</source>
        <translation>唇を少しだけ丸めて、短く言いましょう。</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Say it slowly, one part at a time: {syllables}.</source>
        <translation>区切りながらゆっくり言いましょう：{syllables}</translation>
    </message>
    <message>
        <source>Say the name of the letter A. Let your jaw close as you say it.</source>
        <translation>アルファベットのAを、あごを閉じながら言いましょう。</translation>
    </message>
    <message>
        <source>Say the word “eye” slowly. Feel your jaw rise.</source>
        <translation>“eye”をゆっくり言い、あごが上がるのを感じましょう。</translation>
    </message>
    <message>
        <source>Say the “oo” in “moon”, then relax your lips and tongue.</source>
        <translation>“moon”の“oo”を言ってから、唇と舌の力を抜きましょう。</translation>
    </message>
    <message>
        <source>Say “aw” and “ee”, then join them into one sound.</source>
        <translation>“aw”と“ee”を言ってから、一つの音につなげましょう。</translation>
    </message>
    <message>
        <source>Say “aw”, as if you saw a puppy. Hold your lips still.</source>
        <translation>かわいい子犬を見たときのように“aw”と言いましょう。唇は動かしません。</translation>
    </message>
    <message>
        <source>Say “cheese”, as you do for a photo.</source>
        <translation>写真を撮るときのように“cheese”と言いましょう。</translation>
    </message>
    <message>
        <source>Say “ch”, but with your voice on.</source>
        <translation>“ch”と同じ口で、声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “ee”, then let your jaw drop just a little.</source>
        <translation>“ee”と言ってから、あごをほんの少し下げましょう。</translation>
    </message>
    <message>
        <source>Say “fff”, then turn on your voice. Your lip should tickle.</source>
        <translation>“fff”と言いながら声を出しましょう。唇がくすぐったくなります。</translation>
    </message>
    <message>
        <source>Say “gulp”. Feel the buzz at the back of your mouth.</source>
        <translation>“gulp”と言って、口の奥の震えを感じましょう。</translation>
    </message>
    <message>
        <source>Say “mmm”, as if something tastes good.</source>
        <translation>おいしいものを食べたときのように“mmm”と言いましょう。</translation>
    </message>
    <message>
        <source>Say “oh!” slowly. Your lips should move while you say it.</source>
        <translation>ゆっくり“oh!”と言いましょう。言いながら唇を動かします。</translation>
    </message>
    <message>
        <source>Say “ow!”, as if you bumped your toe.</source>
        <translation>つま先をぶつけたときのように“ow!”と言いましょう。</translation>
    </message>
    <message>
        <source>Say “shhh”, then turn on your voice.</source>
        <translation>“shhh”と言いながら声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “sss”, then turn on your voice.</source>
        <translation>“sss”と言いながら声を出しましょう。</translation>
    </message>
    <message>
        <source>Say “{letters}” on its own three times, then say the whole word.</source>
        <translation>“{letters}”だけを3回言ってから、単語全体を言いましょう。</translation>
    </message>
    <message>
        <source>Saying hello</source>
        <translation>あいさつ</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>School subjects</source>
        <translation>学校の教科</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>科学</translation>
    </message>
    <message>
        <source>Science and technology</source>
        <translation>科学と技術</translation>
    </message>
    <message>
        <source>Send the sound through your nose. Touch your nose to feel it buzz.</source>
        <translation>音を鼻から出しましょう。鼻に触れて震えを感じます。</translation>
    </message>
    <message>
        <source>Sharing ideas</source>
        <translation>考えを伝える</translation>
    </message>
    <message>
        <source>Shopping and money</source>
        <translation>買い物とお金</translation>
    </message>
    <message>
        <source>Silent letters</source>
        <translation>読まない文字</translation>
    </message>
    <message>
        <source>Sing “la, la, la”. Then hold your tongue up and make “lll” long.</source>
        <translation>“la, la, la”と歌ってから、舌をつけたまま“lll”とのばしましょう。</translation>
    </message>
    <message>
        <source>Slide from one sound straight into the next, with nothing between them.</source>
        <translation>間に何も入れず、音から音へ直接つなげましょう。</translation>
    </message>
    <message>
        <source>Slide your tongue further back, and push your lips forward.</source>
        <translation>舌をもう少し後ろに引き、唇を前に出しましょう。</translation>
    </message>
    <message>
        <source>Slow down and give every sound its turn.</source>
        <translation>ゆっくり、一つ一つの音を出しましょう。</translation>
    </message>
    <message>
        <source>Smile more, and make the sound longer.</source>
        <translation>もっと口を横に引いて、長く言いましょう。</translation>
    </message>
    <message>
        <source>Smile wide, lift your tongue high, and hold the sound.</source>
        <translation>にっこり笑って舌を高くし、音をのばしましょう。</translation>
    </message>
    <message>
        <source>Smile, and bring your tongue forward, close to your teeth.</source>
        <translation>口を横に引き、舌を歯の近くまで前に出しましょう。</translation>
    </message>
    <message>
        <source>Society</source>
        <translation>社会</translation>
    </message>
    <message>
        <source>Society and news</source>
        <translation>社会とニュース</translation>
    </message>
    <message>
        <source>Some letters are silent. Listen to the model, and say only what you hear.</source>
        <translation>読まない文字もあります。お手本を聞いて、聞こえた音だけを言いましょう。</translation>
    </message>
    <message>
        <source>Sounds and spelling</source>
        <translation>音とつづり</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>宇宙</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>スポーツ</translation>
    </message>
    <message>
        <source>Start from the “ee” in “see” and slide into the next sound.</source>
        <translation>“see”の“ee”から始めて、次の音へつなげましょう。</translation>
    </message>
    <message>
        <source>Start from the “oo” in “moon” and slide into the next sound.</source>
        <translation>“moon”の“oo”から始めて、次の音へつなげましょう。</translation>
    </message>
    <message>
        <source>Start to say the “e” in “bed”, then drop your jaw further.</source>
        <translation>“bed”の“e”を言いながら、あごをもっと下げましょう。</translation>
    </message>
    <message>
        <source>Start with round lips, then slide into a smile.</source>
        <translation>唇を丸めてから、笑顔の形へ動かしましょう。</translation>
    </message>
    <message>
        <source>Start with the “e” in “bed”, then slide up into a smile.</source>
        <translation>“bed”の“e”から始めて、笑顔の形へ動かしましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth half open, then make your lips small and round.</source>
        <translation>口を半分開けてから、唇を小さく丸めましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then close your lips into a small circle.</source>
        <translation>口を大きく開けてから、唇を小さく丸めましょう。</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then slide into a smile.</source>
        <translation>口を大きく開けてから、笑顔の形へなめらかに動かしましょう。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “d”, push your lips out, and let go with a buzz.</source>
        <translation>舌を“d”の位置に置き、唇を前に出して、震わせながら放しましょう。</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “t”, then let go into “sh”.</source>
        <translation>舌を“t”の位置に置いてから、“sh”へ放しましょう。</translation>
    </message>
    <message>
        <source>Stop right after the last sound. Try whispering the end.</source>
        <translation>最後の音ですぐに止めましょう。終わりをささやくように言ってみましょう。</translation>
    </message>
    <message>
        <source>Stop the air fully with the tip of your tongue. Keep it off your teeth.</source>
        <translation>舌先で息を完全に止めましょう。歯には触れません。</translation>
    </message>
    <message>
        <source>Stop the air with your tongue first, then let it burst out.</source>
        <translation>まず舌で息を止めてから、一気に出しましょう。</translation>
    </message>
    <message>
        <source>Stress at the end</source>
        <translation>最後のアクセント</translation>
    </message>
    <message>
        <source>Stress on the first syllable</source>
        <translation>第1音節のアクセント</translation>
    </message>
    <message>
        <source>Stress on the second syllable</source>
        <translation>第2音節のアクセント</translation>
    </message>
    <message>
        <source>Study and ideas</source>
        <translation>学問と考え</translation>
    </message>
    <message>
        <source>Talking about the weather</source>
        <translation>天気の話</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, and let out a puff of air.</source>
        <translation>舌先で上の歯のすぐ後ろをたたき、息を勢いよく出しましょう。</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, with your voice on.</source>
        <translation>声を出しながら、舌先で上の歯のすぐ後ろをたたきましょう。</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>テクノロジー</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>That did not sound like “{word}” yet.</source>
        <translation>まだ“{word}”には聞こえませんでした。</translation>
    </message>
    <message>
        <source>That sounded more like “{other}”.</source>
        <translation>“{other}”のように聞こえました。</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>からだ</translation>
    </message>
    <message>
        <source>The environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>The strong beat of “{word}” was in the wrong place.</source>
        <translation>“{word}”の強く言う場所が違いました。</translation>
    </message>
    <message>
        <source>The tip of your tongue must touch, just behind your top teeth. Do not round your lips.</source>
        <translation>舌先を上の歯のすぐ後ろにしっかりつけましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Thirteen or thirty?</source>
        <translation>thirteen？ thirty？</translation>
    </message>
    <message>
        <source>This is not the sound in ら, where the tongue taps. Start from a small う and touch nothing.</source>
        <translation>舌をはじく「ら」とは違います。小さな「う」から始めて、舌はどこにも触れません。</translation>
    </message>
    <message>
        <source>This is not the “s” in 思. Your tongue must come out between your teeth.</source>
        <translation>「思」の“s”とは違います。舌を歯の間から出しましょう。</translation>
    </message>
    <message>
        <source>This is not ふ, which uses both lips. Use your top teeth.</source>
        <translation>両唇を使う「ふ」とは違います。上の歯を使いましょう。</translation>
    </message>
    <message>
        <source>This is not 衣. Let your tongue fall halfway to the “ê” in 耶.</source>
        <translation>「衣」とは違います。「耶」の“ê”との中間まで舌を下げましょう。</translation>
    </message>
    <message>
        <source>This sound does not move. Hold your jaw and lips still.</source>
        <translation>これは動かない音です。あごと唇を止めたまま言いましょう。</translation>
    </message>
    <message>
        <source>This sound is weak. Relax your mouth and make it short and quiet.</source>
        <translation>これは弱い音です。口の力を抜いて、短く小さく言いましょう。</translation>
    </message>
    <message>
        <source>This sound moves. Keep going until your mouth has nearly closed.</source>
        <translation>これは動く音です。口がほとんど閉じるまで続けましょう。</translation>
    </message>
    <message>
        <source>Tick like a clock: “t, t, t”, with no voice.</source>
        <translation>時計のように、声を出さず“t, t, t”と言いましょう。</translation>
    </message>
    <message>
        <source>Time and numbers</source>
        <translation>時間と数</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translation>時間と順番</translation>
    </message>
    <message>
        <source>Time to eat</source>
        <translation>ごはんの時間</translation>
    </message>
    <message>
        <source>Tongue twisters</source>
        <translation>早口ことば</translation>
    </message>
    <message>
        <source>Touch your throat. It should buzz as your lips pop open.</source>
        <translation>のどに手を当てましょう。唇が開くとき、のどが震えます。</translation>
    </message>
    <message>
        <source>Toys and games</source>
        <translation>おもちゃと遊び</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Traveling abroad</source>
        <translation>海外旅行</translation>
    </message>
    <message>
        <source>Tricky spellings</source>
        <translation>難しいつづり</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Turn your voice off. Whisper this sound, so that your throat is still.</source>
        <translation>声は出しません。のどが震えないよう、ささやくように言いましょう。</translation>
    </message>
    <message>
        <source>Turn your voice on: your throat should buzz. At the end of a word, make the vowel before it longer.</source>
        <translation>声を出して、のどを震わせましょう。単語の最後では、前の母音を長めにします。</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ウクライナ語</translation>
    </message>
    <message>
        <source>Use more air and no voice. Hold your hand in front of your mouth and feel the puff.</source>
        <translation>声を出さず、息を強く出しましょう。口の前に手を当てて息を感じます。</translation>
    </message>
    <message>
        <source>Use the soft “d” in the middle of the Spanish word “nada”.</source>
        <translation>スペイン語の“nada”の真ん中のやわらかい“d”を使いましょう。</translation>
    </message>
    <message>
        <source>Use your tongue more than your lips: lift it and pull it back.</source>
        <translation>唇よりも舌を使いましょう。舌を持ち上げて後ろに引きます。</translation>
    </message>
    <message>
        <source>Useful verbs</source>
        <translation>便利な動詞</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>母音</translation>
    </message>
    <message>
        <source>Weather and seasons</source>
        <translation>天気と季節</translation>
    </message>
    <message>
        <source>Whisper “k, k, k”, like a tiny cough, with no voice.</source>
        <translation>小さなせきのように、声を出さず“k, k, k”と言いましょう。</translation>
    </message>
    <message>
        <source>Wild animals</source>
        <translation>野生の動物</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translation>単語のアクセント</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>仕事</translation>
    </message>
    <message>
        <source>Your top teeth must touch your bottom lip. Do not round your lips.</source>
        <translation>上の歯を必ず下唇に当てましょう。唇は丸めません。</translation>
    </message>
    <message>
        <source>Your “{letters}” did not sound right yet.</source>
        <translation>“{letters}”の音がまだ少し違います。</translation>
    </message>
    <message>
        <source>Your “{letters}” sounded like the “{heard}” in “{example}”.</source>
        <translation>“{letters}”が“{example}”の“{heard}”のように聞こえました。</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>“{word}” could be clearer.</source>
        <translation>“{word}”をもっとはっきり言えそうです。</translation>
    </message>
</context>
</TS>
