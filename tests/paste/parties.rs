use crate::{PARTY, check, party};
use bingo_book::hunt::{Ruleset, read_party};

#[test]
fn a_line_is_about_whom_it_names_or_else_its_speaker() {
    check(
        "20:15 Beto: Prontera Field(prt_fild09) : 175, 150 => Beto 175,150 prt_fild09
        @Beto 153,150 => Beto 153,150
        @Ninja 3 153,150 => Ninja 3 153,150
        [Beto] 153,150 => Beto 153,150
        153,150 Beto => Beto 153,150
        [20:57] (Guilda) Beto : Tô aqui 153,150 => Beto 153,150
        Beto — Hoje às 20:57⏎153,150 => Beto 153,150
        > Beto:⏎153,150 => Beto 153,150
        Ana: caiu => Ana off
        Ana: Beto caiu => Beto off
        Ana offline: 150,150 => Ana 150,150 off
        Offline: Eva, Caio => Eva off + Caio off
        Ana: achei o nukenin em 160,160 => target 160,160
        Ana: Beto, tô em 150,150 => Ana 150,150?
        Beto: perto do alvo, 153,150 => Beto 153,150?
        Beto: Cachoeira 153,150 => Cachoeira 153,150?
        Ana Souza: 150,150 => Ana 150,150?
        Ana Paula 150,150 => Ana Paula 150,150?
        > Ana 150,150 => Ana 150,150?
        [20:57] Ana : onde? =>
        153,150 =>",
        party,
    );
}

#[test]
fn only_a_known_word_is_a_map() {
    check(
        "Ana: 152,150 kkk => Ana 152,150
        Ana: 152,150 vem => Ana 152,150?
        Ana 152,150 konoha => Ana 152,150?
        Ana (priest): 152,150 => Ana 152,150?
        Ana: Minha Vila(vila) : 152, 150 => Ana 152,150 vila
        Ana gef 10 152,150 => Ana 152,150 gef_fild10
        Ana prt_fild05 152,150 => Ana 152,150 prt_fild05
        Ana moc_fild01 152,150 => Ana 152,150 moc_fild01
        Ana pay_gdl 152,150 => Ana 152,150 pay_gld?
        Ana 152,150 academia => Ana 152,150 academia
        Ana: to em prontera => Ana prontera
        Nukenin pay_gld 205,205 => target pay_gld 205,205",
        party,
    );
}

#[test]
fn a_list_brings_new_names() {
    check(
        "1. Lia⏎- Téo⏎Duda offline => Lia + Téo + Duda off
        Ana, Ninja 2, João => Ana + Ninja 2 + João
        lia 1,2⏎teo 3,4⏎LIA off => lia 1,2 + teo 3,4 + lia off?
        Kakashi 171,150; Sakura 182,150; Lee 160,140 off => Kakashi 171,150 + Sakura 182,150 + Lee 160,140 off
        Ana — Hoje às 20:57⏎Lia 1,2⏎Téo da Silva 3,4 => Lia 1,2 + Téo da Silva 3,4
        [GM]Lia 1,2⏎-=Rei=- 3,4⏎dark_lord2 5,6⏎＃1 Fan 7,8 => [GM]Lia 1,2 + -=Rei=- 3,4 + dark_lord2 5,6 + #1 Fan 7,8
        João: Payon(pay_gld) : 200, 200 => João 200,200 pay_gld
        Lia Arredores de Prontera(prt_fild09) : 1, 2 => Lia 1,2 prt_fild09
        Ana 1,2 Beto 3,4 => Ana 1,2? + Beto 3,4?
        Ana 1,2⏎Maravilha => Ana 1,2 + Maravilha?
        Sai 1,2⏎Mano 3,4 => Sai 1,2 + Mano 3,4?
        cachoeira 1,2 => cachoeira 1,2?",
        party,
    );
}

#[test]
fn a_spreadsheet_gives_its_members() {
    check(
        "\"Ana\";\"150\";\"151\"⏎\"Lia\";\"152\";\"153\"⏎\"Total\";\"302\";\"304\" => Ana 150,151 + Lia 152,153
        \"Ana\",\"150,151\",\"offline\" => Ana 150,151 off
        1\tAna\t150\t151\tpay_gld⏎2\tLia\t1\t2\toffline => Ana 150,151 pay_gld + Lia 1,2 off
        Ana;150;151;offline => Ana 150,151 off
        Nome;Classe;Y;X;Online⏎Lia;Monge;2;1;sim⏎Ana;Bruxa;4;3;não⏎Total;;6;4; => Lia 1,2 + Ana 3,4 off
        Membro,Certificados,Zeny⏎Lia,24,200⏎Ana,12,100 => Lia + Ana
        | Nome | Posição |⏎|---|---|⏎| Lia | 1,2 | => Lia 1,2",
        party,
    );
}

#[test]
fn a_sheets_cell_is_read_in_any_number_format_or_not_at_all() {
    check(
        "Nome,X,Y⏎Lia,150.0,151.00⏎Ana,1.52E+02,1.53e2 => Lia 150,151 + Ana 152,153
        Nome;X;Y⏎Lia;150,0;151,00⏎Ana;1,52E+02;0153 => Lia 150,151 + Ana 152,153
        Nome,X,Y⏎Lia,\"150,00\",\"151,00\" => Lia 150,151
        Nome;X;Y;Online⏎Lia;-;-;não => Lia off",
        party,
    );
    for cell in ["150,5;151", "1.505E+02;151", "1.000;151", "-3;151", "#N/A;151", "150;", "7e9;1"] {
        let reading = read_party(&format!("Nome;X;Y\nLia;{cell}"), &PARTY, &Ruleset::default());
        assert_eq!((reading.members, reading.unread), (vec![], vec![1, 2]), "{cell}");
    }
    for row in ["Lia;1.40E+02;162", "Lia 1.4e+02 162", "Ana\t1,40E+02\t162"] {
        let reading = read_party(row, &PARTY, &Ruleset::default());
        assert!(reading.members.iter().all(|member| member.x.is_none()), "{row}");
    }
}

#[test]
fn lines_that_give_nothing_are_listed() {
    let text = "Ana — Hoje às 20:57\r\nbom dia\r\n\r\nBeto 1,2\r\nBeto 5000,1\r\nalvo longe de 1,2";
    let reading = read_party(text, &PARTY, &Ruleset::default());
    assert_eq!((reading.members[0].line, reading.unread), (4, vec![2, 5, 6]));
}
