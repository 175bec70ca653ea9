use crate::Terminal;

#[test]
fn a_terminal_gets_each_prompt_in_time_and_the_same_bytes_as_a_pipe() {
    let line = include_str!("../golden/classic/boom.cmd");
    let mut terminal = Terminal::start(line, &std::env::temp_dir());
    let prompts = ["do jogo: ", "do jogo: ", "minas: ", "chute: ", "chute: ", "chute: "];
    let mut written = String::new();
    for (prompt, answer) in prompts.iter().zip(include_str!("../golden/classic/boom.in").lines()) {
        written += &terminal.answer(prompt, answer);
    }
    assert_eq!(written + &terminal.rest(), include_str!("../golden/classic/boom.out"));
}
