//! The words that the reader knows, in Portuguese and English, each as its [`key`].

use super::text::key;

/// Words with a space between them.
#[derive(Clone, Copy)]
pub struct List(pub &'static str);

impl List {
    pub fn has(self, word: &str) -> bool {
        self.position(word).is_some()
    }

    pub fn position(self, word: &str) -> Option<usize> {
        let key = key(word);
        self.0.as_bytes().split(|&byte| byte == b' ').position(|each| each == key.as_bytes())
    }
}

/// What a chat labels a line with. None of them is a speaker.
pub const CHANNELS: List = List(
    "anuncio announcement announce aviso broadcast global geral sistema system servidor server \
     grupo party guilda guild cla clan chat publico public local info notice status evento event",
);
pub const MENTIONS: List = List("everyone here todos all");
pub const COMMANDS: List = List("navi navi2 warp where jump go");
pub const OFFLINE: List = List(
    "offline off ofline dc caiu cai desconectado desconectada desconectou deslogado deslogada \
     deslogou desloguei disconnected",
);
pub const ONLINE: List = List("online conectado conectada logado logada voltei voltou");
pub const TARGET: List = List("nukenin nuke alvo target boss");
/// May stand before whom a line is about.
pub const LEAD_INS: List = List("o a the e and lider leader");
pub const FOUND: List = List("achei achamos encontrei found matei matamos killed");
pub const OF_THE_TARGET: List =
    List("rank c b s morreu morre morte caiu died dies nasceu apareceu derrotado spawned");
pub const FIRST_PERSON: List = List("eu to tou estou cheguei i im am minha my");
/// Words beside a cell that change nothing.
pub const FILLERS: List = List(
    "em no na in at on is ta esta aqui aki here agora now mapa map pos posicao position coord \
     coords coordenadas celula cell afk morto morta dead",
);
/// May be inside a name or a map's title.
pub const PARTICLES: List = List("de da do das dos of the e");
/// The words with which a map's title begins, beside the towns.
pub const TITLES: List = List(
    "arredores campo campos floresta deserto monte montanha montanhas vila feudo feudos planicie \
     planicies caverna cidade territorio vale field fields forest desert mt mount mountain village \
     archer sograt mjolnir greenwood bosque lago britoniah",
);
pub const TOTALS: List = List("total totais totals soma sum subtotal media average");
/// Common in talk, and so unlikely in a name. A word that is missing here is still left over.
const ORDINARY: List = List(
    "a as os um uma uns que q quem qual quando onde cade como porque pq se ou mas mais so ja nao n \
     sim nem nunca ninguem alguem nada tudo todo todos todas ele ela eles elas voce vc voces vcs \
     nos gente meu meus minhas seu sua teu nosso nossa esse essa este isso aquele ali la ai ca pra \
     pro para por com sem ate perto longe lado frente atras cima baixo norte sul leste oeste vem \
     venham vai vao vou vamos bora partiu indo vindo chegando chego chegou corre corram espera \
     esperem pera calma olha foi fui era tava estava estamos tamo estao tem tenho sou acho sera \
     parece dizem disse imagina quase tipo ajuda socorro morri saiu entrou volto hoje ontem \
     amanha depois antes logo ainda bom boa dia tarde noite oi ola opa eae tchau valeu vlw flw \
     obrigado obrigada beleza blz ok okay certo fechou show top pronto pronta feito eita caramba \
     galera pessoal mano cara mentira zoeira teste lista membros membro nome nomes portal ponte \
     entrada saida spawn hp sp lv level nivel preco vendo compro placar hora horas min zeny \
     certificados gg lol wtf brb an you we he she they it me your our who what where when why how \
     if or but not nobody someone somebody anyone everybody this that there near next to from \
     with for come coming going run wait help was were are has have just maybe think yes yeah hi \
     hello hey thanks good morning night nice ready today yesterday tomorrow guys name members",
);

pub fn is_laughter(word: &str) -> bool {
    let key = key(word);
    let is_made_of = |letters: &str| key.chars().all(|c| letters.contains(c));
    (key.len() > 1 && is_made_of("k"))
        || ["haha", "hehe", "rsrs", "huehue"].iter().any(|start| key.starts_with(start))
}

/// Whether the word says nothing that could change where somebody stands.
pub fn is_harmless(word: &str) -> bool {
    [FILLERS, FIRST_PERSON, LEAD_INS, COMMANDS, ONLINE, OFFLINE].iter().any(|list| list.has(word))
}

pub fn is_ordinary(word: &str) -> bool {
    [ORDINARY, PARTICLES, CHANNELS, MENTIONS, FOUND, TOTALS].iter().any(|list| list.has(word))
        || is_harmless(word)
        || is_laughter(word)
}
