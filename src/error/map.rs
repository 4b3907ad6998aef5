//! What can be wrong with a map or its file.

use super::declare::problems;

problems! {
    /// A map's name or its terrain.
    pub enum MapProblem in Map {
        BadName { max: usize, got: String } = "bad-map-name",
            "\"{got}\" is not a map name: use 1 to {max} letters, digits or _ - @ #";
        Unknown { got: String } = "unknown-map", "none of the hunt's maps is named in \"{got}\"";
        Misspelt { got: String, suggestion: String } = "unknown-map",
            "none of the hunt's maps is named in \"{got}\"";
        Corrupt { map: String } = "corrupt-map",
            "the data of {map} is damaged: it fails its checksum or does not fill \
             width × height cells";
        OffMap { map: String, x: i32, y: i32, right: u16, top: u16 } = "off-map",
            "{x}, {y} is off {map} (0, 0 – {right}, {top})";
        AtlasBusy = "atlas-busy", "an atlas cannot be changed from inside its own source";
        BadColour { got: String } = "bad-colour", "\"{got}\" is not a colour such as #a1b2c3";
        NoImageData = "no-image-data", "this runtime has no ImageData; use cells() instead";
    }
}

problems! {
    /// A map file that cannot be read or written.
    pub enum MapFileProblem in MapFile {
        GrfArchive = "grf-archive",
            "this is a GRF archive, which is read by ranges; give it to loadArchive";
        TooBig = "file-too-big", "the file is over the limit of 64 MB";
        Empty = "empty-file", "the file is empty";
        HtmlPage = "html-page",
            "this is a web page under a map file's name; download the raw file again";
        PackedArchive = "packed-archive",
            "this is a ZIP, RAR or 7z archive; unpack it and load the files inside";
        UnknownFormat { name: String } = "unknown-format",
            "\"{name}\" is not a map file; load a .grf, map_cache.dat, .mcache, .gat, .fld2 or .fld";
        WrongFormat { format: &'static str } = "wrong-format",
            "the content is not that of a {format} file";
        UnnamedMap { name: String } = "unnamed-map",
            "\"{name}\" does not say which map it holds; name it after the map, \
             as in prt_fild02.gat";
        Truncated = "truncated-file",
            "the file ends before its data does; it was cut short, or is another kind of file";
        BadMapSize { map: String, max: u32, width: i64, height: i64 } = "bad-map-size",
            "{map} claims {width}×{height} cells; a side has 1 to {max}";
        GatVersion { got: String } = "gat-version",
            ".gat version {got} is not supported; 1.2 and 1.3 are";
        Fld2Length { map: String, got: usize, expected: usize } = "fld2-length",
            "{map} has {got} bytes where its width and height call for {expected}";
        LongMapName { map: String } = "long-map-name",
            "{map} is longer than the 12 characters that map_cache.dat allows a name";
        OddEntries { count: usize, first: String } = "odd-entries",
            "entries skipped for an odd name or size: {count}, starting with \"{first}\"";
        GrfVersion { got: String } = "grf-version",
            "GRF version {got} is not supported; 0x102, 0x103, 0x200 and 0x300 are";
        CorruptArchive = "corrupt-archive", "the archive's list of files is damaged";
        EncryptedArchive = "encrypted-archive",
            "the archive is encrypted; ask the server's staff for a map_cache.dat";
        EncryptedMap { map: String } = "encrypted-map", "{map} is encrypted in this archive";
        AliasElsewhere { map: String, stored: String } = "alias-elsewhere",
            "this archive says that {map} has the terrain of {stored}, which it does not hold; \
             extract {stored}.gat and load it as {map}.gat";
        EntryTooBig { map: String } = "entry-too-big", "{map} is over the limit of 64 MB";
        TableTooBig { max: u32 } = "table-too-big",
            "the archive's list of files is over the limit of {max} MB";
        MissingArchive { name: String } = "missing-archive",
            "the archive {name} is on the list, but not among the files";
        UnlistedArchive { name: String } = "unlisted-archive",
            "the archive {name} is not on the list, so it was left out, as in the game";
        Unreadable { cause: String } = "unreadable-file",
            "the file could not be read; if the game or its patcher is open, close it ({cause})";
        Cancelled = "cancelled", "the loading was cancelled";
        AtlasMemory { max: usize } = "atlas-memory",
            "the atlases alive hold over {max} MB of maps; call free() on those you no longer use";
    }
}
