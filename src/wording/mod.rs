//! Every sentence that Campo Minado says, in Portuguese and in English, all in plain ASCII.

pub mod game;
