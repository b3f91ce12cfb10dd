use super::{assert_placed, run};
use crate::{
    alkane::{self, text_drawing::TextStyle},
    service::alkane::molecule::MoleculeRequest,
};

fn check_alkane(text: &str) {
    let request = MoleculeRequest { text: text.to_owned(), style: TextStyle::default(), with_edits: false };
    match request.answer() {
        Ok(view) => {
            assert_eq!(alkane::read(&view.naming.preferred).unwrap().molecule.carbons(), view.carbons)
        }
        Err(refusal) => assert_placed(text, &refusal.fault),
    }
}

#[test]
fn fuzz_names() {
    run(
        &[
            "2-ethyl-2,4,6-trimethyldecane",
            "9-[2-(1-methylethyl)pentyl]heptadecane",
            "(3S)-4,5-di(propan-2-yl)octane",
            "4-ters-butil isoheptana",
            "Pentane, dimethyl-",
            "bis(neopentyl)icosane",
        ],
        check_alkane,
    );
}

#[test]
fn fuzz_smiles() {
    run(&["CC(C)(C)C[C@H](CC)C(C(C)C)C", "[CH3]C1CC1=O"], check_alkane);
}

#[test]
fn fuzz_formulas() {
    run(&["(CH3)3C(CH2)4CH(C2H5)CH3", "H₃C-C[CH(CH3)2]3", "C6H14"], check_alkane);
}
