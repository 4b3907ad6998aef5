use bingo_book::map::formats::{PickedFile, load_order};

/// The paths to load, the weakest first, and the notes. A path may end in `:SIZE`.
fn ordered(paths: &[&str], list: &str) -> (Vec<String>, Vec<String>) {
    let picked = paths.iter().map(|typed| {
        let (path, size) = typed.split_once(':').unwrap_or((typed, "1"));
        let text = path.to_lowercase().ends_with(".ini").then(|| list.to_owned());
        PickedFile { path: path.into(), size: size.parse().unwrap(), text }
    });
    let files: Vec<_> = picked.collect();
    let found = load_order(&files, &["pay_gld".into()]);
    let note =
        |note: &bingo_book::Problem| format!("{} {}", note.code(), note.detail("name").unwrap());
    let order = found.order.iter().map(|&index| files[index].path.clone());
    (order.collect(), found.notes.iter().map(note).collect())
}

#[test]
fn a_games_folder_follows_its_list_and_archives_beat_loose_maps() {
    let folder = [
        "RO/data.grf",
        "RO/Nosso Servidor.GRF",
        "RO/DATA.INI",
        "RO/old.grf",
        "RO/grfs/tenth.pak",
        "RO/data/pay_gld.gat",
        "RO/data/prontera.gat",
        "RO/patch.dat",
        "RO/Ragexe.exe",
    ];
    let lists = [
        "[Data]\n0=nosso servidor.grf\n1=rdata.grf\n2=data.grf\n10=grfs\\tenth.pak",
        "[Data] # ours first\r0=nosso servidor.grf # ours\r1=rdata.grf\r2=data.grf\r10=grfs/tenth.pak",
        "\u{feff}[data]\r\n10 = .\\grfs\\tenth.pak\r\n2=\"DATA.GRF\" ; official\r\n;3=old.grf\r\n4=\r\n\
         1=rdata.grf\r\n\r\n0=Nosso Servidor.grf \r\n[Other]\r\n0=old.grf\r\n",
    ];
    for list in lists {
        let (order, notes) = ordered(&folder, list);
        assert_eq!(order, [5, 4, 0, 1].map(|index| folder[index]));
        assert_eq!(notes, ["missing-archive rdata.grf", "unlisted-archive RO/old.grf"]);
    }
}

#[test]
fn with_no_list_a_servers_archive_beats_the_official_ones() {
    let (order, _) = ordered(&["a.grf", "RDATA.GRF", "data.grf", "notes.txt"], "");
    assert_eq!(order, ["notes.txt", "data.grf", "RDATA.GRF", "a.grf"]);
    let picked = ["a.grf", "server.ini", "data.grf", "b.grf"];
    assert_eq!(ordered(&picked, "[Data]\n0=data.grf\n1=a.grf").0, ["b.grf", "a.grf", "data.grf"]);
}

#[test]
fn rathenas_caches_go_by_folder_or_else_by_size() {
    let folder = [
        "db/import/map_cache.dat:900",
        "db/map_cache.dat:5",
        "db/pre-re/map_cache.dat",
        "db/re/map_cache.dat",
    ];
    let expected = ["db/map_cache.dat", "db/re/map_cache.dat", "db/import/map_cache.dat"];
    assert_eq!(ordered(&folder, "").0, expected);
    let downloads = ["map_cache (1).dat:28082", "map_cache (2).dat:8", "map_cache.dat:3056818"];
    assert_eq!(
        ordered(&downloads, "").0,
        ["map_cache.dat", "map_cache (1).dat", "map_cache (2).dat"]
    );
}
