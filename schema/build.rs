//! Migrations are embedded by a macro, so cargo cannot see by itself that one was added.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
