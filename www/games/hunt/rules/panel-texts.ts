import type { Texts } from "../../../kit/language.ts";

const pt = {
  section: "Parte das regras",
  tabs: { published: "Publicado", assumed: "Suposto", custom: "Personalizar" },
  publishedIntro: "O script do servidor não é público. Isto é o que a wiki dele diz:",
  published: [
    "Há uma tentativa por hora, no minuto 57, das 09:00 à meia-noite.",
    "Enquanto um Nukenin vive, nenhum outro aparece.",
    "Cada rank tem sua chance, sua recompensa e seus mapas (veja o Mural). As chances são cumulativas, na ordem C, B, A, S.",
    "Cada invocação que não é S sobe um contador. Após 30 tentativas sem Rank S, o próximo Nukenin é S. Todo S zera o contador.",
    "Ele aparece a até 100 células de (153, 150), em célula livre. Após 100 sorteios bloqueados, fica em (153, 150).",
    "Sem grupo, quem dá o golpe final leva tudo.",
    "Em grupo, recebe quem está no mesmo mapa e a até 20 células de onde ele morreu. A divisão é igual, e o resto vai, um a um, para os primeiros. Sem ninguém perto, ninguém recebe.",
    "O Mural, em academia (29, 112), diz se há um Nukenin vivo, o rank e o mapa.",
    "O anúncio de invocação diz o mapa, e nunca o rank.",
    "@forcenukenin invoca um na hora e exige nível de GM 99.",
  ],
  fixedTitle: "Suposições sem opção",
  fixed: [
    "Uma tentativa bloqueada não sorteia nada nem mexe no pity. Uma morte no minuto da tentativa acontece antes dela.",
    "O Nukenin nunca some sozinho, nem à noite. Não sai do mapa, mas pode morrer em qualquer ponto dele.",
    "O servidor usa os mapas padrão do rAthena. Todo mapa da lista de um rank tem a mesma chance.",
    "A célula (153, 150) é usada como último recurso mesmo quando é bloqueada. Se ela fica fora do mapa, vale uma célula livre qualquer. Os emuladores fazem assim.",
    "Um S conta como “por pity” sempre que o contador estava cheio.",
    "@forcenukenin ignora o horário, sempre invoca, obedece ao pity e é recusado com um Nukenin vivo.",
    "“Os primeiros” são os primeiros pagos na ordem do grupo. O vencedor é anunciado mesmo que ninguém receba.",
    "Um grupo tem até 12 membros de nomes diferentes, e um nome até 23 caracteres, como nos emuladores.",
  ],
  customIntro:
    "No Balanceamento você muda qualquer regra e vê na hora o efeito nas invocações e na economia. Regras alteradas aparecem sempre marcadas, também em links e wikis.",
  onTheFullPage: "Para mudar chances, recompensas e mapas, abra a página completa.",
  openStaff: "Abrir o Balanceamento",
  unchanged: "Estas são as regras padrão.",
  differences: "Diferente do padrão",
  reset: "Restaurar o padrão",
  wasReset: "Regras padrão restauradas.",
};

const en: typeof pt = {
  section: "Part of the rules",
  tabs: { published: "Published", assumed: "Assumed", custom: "Customise" },
  publishedIntro: "The server's script is not public. This is what its wiki says:",
  published: [
    "There is an attempt each hour, at minute 57, from 09:00 to midnight.",
    "As long as one Nukenin lives, no other spawns.",
    "Each rank has its chance, its reward and its maps (see the Mural). The chances are cumulative, in the order C, B, A, S.",
    "Each spawn other than an S raises a counter. Once 30 attempts pass without a Rank S, the next Nukenin is an S. Every S resets the counter.",
    "It spawns on a free cell within 100 of (153, 150). After 100 blocked rolls it takes (153, 150).",
    "With no party, the last blow takes everything.",
    "In a party, those on the same map and within 20 cells of its death are paid. They share equally, and the remainder goes one by one to the first. With nobody near, nobody is paid.",
    "The Mural, at academia (29, 112), says if a Nukenin is alive, with its rank and map.",
    "The spawn announcement gives the map, never the rank.",
    "@forcenukenin spawns one on the spot and takes GM level 99.",
  ],
  fixedTitle: "Assumptions with no switch",
  fixed: [
    "A blocked attempt rolls nothing and does not touch pity. A kill in an attempt's minute happens before it.",
    "A Nukenin never leaves by itself, even overnight. It keeps to its map, but can die anywhere on it.",
    "The server's maps are rAthena's stock ones. Every map in a rank's list is equally likely.",
    "The cell (153, 150) is the last resort even where it is blocked. Where it is off the map, any free cell is used. The emulators do the same.",
    "An S is “by pity” whenever the counter was full.",
    "@forcenukenin ignores the hour, always spawns, obeys pity and is refused while a Nukenin lives.",
    "“The first” are the first paid in party order. The winner is announced even if nobody is paid.",
    "A party holds up to 12 members with different names, and a name up to 23 characters, as in the emulators.",
  ],
  customIntro:
    "In Rebalancing you change any rule and see at once what it does to the spawns and the economy. Changed rules are always marked, in links and wikis too.",
  onTheFullPage: "To change chances, rewards and maps, open the full page.",
  openStaff: "Open Rebalancing",
  unchanged: "These are the default rules.",
  differences: "Different from the default",
  reset: "Reset to the default",
  wasReset: "The default rules are back.",
};

export const PANEL_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
