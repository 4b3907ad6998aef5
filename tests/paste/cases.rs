//! Frames, bodies and noise. `…` stands for the body.

pub fn of(cases: &str) -> impl Iterator<Item = (String, Vec<&str>)> {
    cases.lines().filter_map(|line| line.trim_start_matches(' ').split_once(" =>")).map(
        |(text, results)| {
            let results = results.split(" + ").map(str::trim).filter(|result| !result.is_empty());
            (text.replace('⏎', "\n"), results.collect())
        },
    )
}

/// Each with the day of December and the time that it tells.
pub const FRAMES: &str = "
    [20:57, 26/12/2026] Ana: … => 26 20:57
    [26/12 20:57] Ana: … => 26 20:57
    [26/12, 20:57] Ana: … => 26 20:57
    26/12/2026 8:57 da noite - Ana: … => 26 20:57
    26/12/2026 20:57 - Ana: … <Mensagem editada> => 26 20:57
    26/12/2026 20:57 - Ana: gente⏎⏎… => 26 20:57
    26/12/2026 20:57 - +55 11 91234-5678: … => 26 20:57
    \u{200e}[26/12/2026, 20:57:03] ~\u{202f}Ana: \u{200e}… => 26 20:57
    [12/26/26, 8:57:03\u{202f}PM] Ana 🌸: … => 26 20:57
    12/26/26, 8:57\u{202f}PM - Ana: … => 26 20:57
    26/12/2026 8:57\u{a0}p.\u{a0}m. - Ana: … => 26 20:57
    Ana — 26/12/2026 20:57⏎… => 26 20:57
    Ana — 26/12/2026, 20:57⏎… (editado) => 26 20:57
    [26/12/2026 20:57] Ana⏎… => 26 20:57
    Ana⏎26/12/2026 20:57⏎… => 26 20:57
    Ana (26/12/2026 20:57): … => 26 20:57
    Ana — Ontem às 20:57⏎… => 28 20:57
    Ana — Hoje às 20:57⏎… => 29 20:57
    Ana [KAGE],  — Yesterday at 8:57\u{202f}PM⏎… (edited) => 28 20:57
    Ana⏎APP⏎ — Today at 8:57 PM⏎… => 29 20:57
    AnaRole icon, Leader — 12/26/2026 8:57 PM⏎… => 26 20:57
    Ana — Last Saturday at 8:57 PM⏎… => 26 20:57
    Ana, [26/12/2026 20:57]⏎… => 26 20:57
    Ana, [26.12.26 20:57]⏎[In reply to Beto]⏎… => 26 20:57
    Ana, [Dec 26, 2026 at 8:57:03 PM]⏎… => 26 20:57
    Ana, [26 de dez de 2026 às 20:57]⏎… => 26 20:57
    [Dec 26 20:57:03 2026][S] … => 26 20:57
    2026-12-26T23:57:03Z … => 26 20:57
    2026-12-27T00:57:03.120+01:00 … => 26 20:57
    26 de dez. de 2026 20:57 … => 26 20:57
    [26/12/2026] [20:57] … => 26 20:57
    --- 26/12/2026 ---⏎[20:57:00] … => 26 20:57
    sábado, 26 de dezembro de 2026⏎20:57 … => 26 20:57
    [21:30, 26/12/2026] Ana: [20:57] … => 26 20:57
";

/// These tell no day, so what they mean depends on the lines around them.
pub const UNDATED_FRAMES: &str = "
    … => 29
    (20:57) … => 29 20:57
    20h57 - … => 29 20:57
    Ana — 20:57⏎… => 29 20:57
    [20:57] [Grupo] … => 29 20:57
    [Grupo] … => 29
    (Guilda) … => 29
    @Beto … => 29
    1. … => 29
    1 - … => 29
    - … => 29
    • … => 29
";

pub const ANNOUNCEMENTS: &str = r"
    S!! => pay_gld
    Um Nukenin foi invocado no mapa **pay_gld**! => pay_gld
    Um Nukenin foi invocado no mapa pay\_gld! 🔥 => pay_gld
    ^FF0000Um Nukenin foi invocado no mapa ^0000FFgef_fild10^000000! => gef_fild10
    _S!!_ => pay_gld
    Zé do Caixão derrotou o Nukenin Rank A! => A
    *O grupo 'Os 7: Reis' derrotou o Nukenin Rank S!* => S
";

pub const POSITIONS: &str = r"
    Beto 153,150 => Beto 153,150
    beto: 153, 150 => Beto 153,150
    Beto: Prontera Field(prt_fild09) : 175, 150 => Beto 175,150 prt_fild09
    Beto Arredores de Prontera(prt_fild09) : 171, 150 => Beto 171,150 prt_fild09
    Beto: estou em 155,150 => Beto 155,150
    Beto: 160,160 offline => Beto 160,160 off
    Caio 150,150 caiu => Caio 150,150 off
    Caio 150,150 off-line => Caio 150,150 off
    Caio gef10 150,150 => Caio 150,150 gef_fild10
    Caio /navi pay\_gld 150/151 => Caio 150,151 pay_gld
    **Caio**: 152,150 aqui 👍 => Caio 152,150
    ze do caixao x: 1 y: 2 => Zé do Caixão 1,2
    Ninja 3 150 150 => Ninja 3 150,150
    ＠everyone 150,150 => @everyone 150,150
    ＊＊x＊＊ (150, 150) => **x** 150,150
    Beto １５０，１６０ => Beto 150,160
    Eva offline => Eva off
    Duda: 10,20 => Duda 10,20
    Beto 1,2; Caio 3,4 dc => Beto 1,2 + Caio 3,4 off
    Alvo: 160,160 => target 160,160
    Nukenin S 160,160 => target 160,160
    Nukenin morreu em 160,160 => target 160,160
    O grupo 'Akatsuki' derrotou o Nukenin Rank A! => rank A
";

/// Nothing here may give anything surely.
pub const TALK: [&str; 33] = [
    "99,9%",
    "Beto 45,5 %",
    "Custa 1,50",
    "Caio 12,05",
    "Eva $ 12,50",
    "Beto 38,5°",
    "Reunião 26/12",
    "Flamengo 3 x 2",
    "Eva e Caio offline",
    "bom dia",
    "Valeu",
    "kkkkk",
    "onde?",
    "Beto?",
    "alguém viu o nukenin?",
    "chego 21:30",
    "volto às 21:30",
    "tenho 2, 3 pots",
    "Vendo elunium 100,000",
    "Beto vem pra 150,150",
    "perto do alvo, 153,150",
    "Tô indo pro portal 20,30",
    "o alvo não tá em 150,150",
    "Beto não caiu",
    "Caio caiu?",
    "to em prt_fild01, ja vou",
    "minha vó derrotou o Nukenin Rank S! kkkk",
    "minha vó derrotou o Nukenin Rank S!",
    "ninguém derrotou o Nukenin Rank S",
    "Será que Beto derrotou o Nukenin Rank S!",
    "imagina se Um Nukenin foi invocado no mapa gef_fild00!",
    "<Mídia oculta>",
    "https://example.org/a/10/20",
];
