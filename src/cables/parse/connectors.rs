//! The connectors that Petak knows, and the kinds that one box has named.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    cables::BRACKETS,
    words::{is_blank, is_dash},
};

/// Each connector's name, with the ways to write it: in lower case, without spaces or dashes.
const KNOWN: [(&str, &str); 30] = [
    ("USB-A", "usb usba usbtypea typea typeausb"),
    ("USB-B", "usbb usbtypeb typeb typebusb"),
    ("USB-C", "usbc usbtypec typec typecusb thunderbolt3 thunderbolt4 thunderbolt5 usb4"),
    ("Micro-USB", "microusb microusbb microb microbusb usbmicro usbmicrob"),
    ("Mini-USB", "miniusb miniusbb minib minibusb usbmini usbminib"),
    ("Lightning", "lightning applelightning"),
    ("HDMI", "hdmi hdmia hdmitypea"),
    ("Mini-HDMI", "minihdmi hdmimini hdmic hdmitypec minihdmitypec"),
    ("Micro-HDMI", "microhdmi hdmimicro hdmid hdmityped microhdmityped"),
    ("DisplayPort", "displayport dp"),
    ("Mini-DisplayPort", "minidisplayport minidp mdp thunderbolt2"),
    ("VGA", "vga svga de15 hd15"),
    ("DVI", "dvi dvid"),
    // Its four extra pins do not go into a DVI-D socket.
    ("DVI-I", "dvii"),
    ("RJ45", "rj45 ethernet lan cat5 cat5e cat6 cat6a cat7 cat8"),
    ("RJ11", "rj11"),
    ("3.5 mm", "3.5mm aux minijack headphone 1/8 1/8in 1/8inch"),
    ("2.5 mm", "2.5mm"),
    ("6.35 mm", "6.35mm 6.3mm 1/4 1/4in 1/4inch"),
    ("RCA", "rca phono cinch"),
    ("XLR", "xlr xlr3 xlr3pin 3pinxlr"),
    ("TOSLINK", "toslink optical"),
    ("SCART", "scart"),
    ("S-Video", "svideo"),
    ("BNC", "bnc"),
    ("F-type", "ftype typef"),
    ("SATA", "sata"),
    ("eSATA", "esata"),
    ("PS/2", "ps2"),
    ("DE-9", "de9 db9"),
];

static BY_SPELLING: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    KNOWN.iter().flat_map(|&(name, spellings)| spellings.split(' ').map(move |key| (key, name))).collect()
});

/// The name of the known connector with this spelling.
pub fn known(spelling: &str) -> Option<&'static str> {
    BY_SPELLING.get(spelling).copied()
}

/// What a connector is on a cable of USB 3, where two of them are wider.
pub fn on_usb_3(connector: Connector) -> Connector {
    match connector {
        Connector::Known("USB-B") => Connector::Known("USB-B 3"),
        Connector::Known("Micro-USB") => Connector::Known("Micro-USB 3"),
        other => other,
    }
}

/// Whether more words could make this the spelling of a known connector.
pub fn is_start_of_known(spelling: &str) -> bool {
    BY_SPELLING.range(spelling..).next().is_some_and(|(key, _)| key.starts_with(spelling))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Connector<'a> {
    Known(&'static str),
    /// As it was typed.
    Unknown(&'a str),
}

/// A kind of plug that has a name, and no bracket.
#[derive(Clone, Debug)]
pub struct NamedKind {
    pub name: String,
    pub is_known: bool,
}

/// The kinds of connector that a box has named so far.
#[derive(Default)]
pub struct Kinds {
    pub named: Vec<NamedKind>,
    by_key: BTreeMap<String, usize>,
}

impl Kinds {
    /// Unknown names match apart from case, spaces and dashes.
    pub fn number_of(&mut self, connector: Connector) -> usize {
        let (Connector::Known(name) | Connector::Unknown(name)) = connector;
        let is_kept = |c: &char| c.is_alphanumeric() || *c == '.';
        let key = name.chars().filter(is_kept).flat_map(char::to_lowercase).collect();
        *self.by_key.entry(key).or_insert_with(|| {
            let is_known = matches!(connector, Connector::Known(_));
            self.named.push(NamedKind { name: tidied(name), is_known });
            BRACKETS.len() + self.named.len() - 1
        })
    }
}

fn tidied(name: &str) -> String {
    let words: Vec<&str> = name.split(is_blank).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace(is_dash, "-")
}
