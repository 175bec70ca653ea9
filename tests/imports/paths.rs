//! Finding every path that some Rust code names, in a `use` or anywhere else.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path from the crate's root.
pub type Module = Vec<String>;

/// The paths that `code` names outside its tests, as seen from `module`. A way of reaching other
/// code without a path, such as `include!`, counts as naming the root.
pub fn in_code(code: &str, module: &Module) -> Vec<Module> {
    let mut found = Vec::new();
    scan(code.parse().unwrap(), module, &mut found);
    found
}

fn scan(stream: TokenStream, module: &Module, found: &mut Vec<Module>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        let words: Vec<String> = rest.iter().take(3).map(word).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        rest = match (&words[..], after) {
            (["#", ..], [TokenTree::Group(attribute), item @ ..]) => {
                let text = attribute.stream().to_string().replace(' ', "");
                if text == "cfg(test)" || text == "test" {
                    rest = after_item(item);
                    continue;
                }
                if text.starts_with("path=")
                    || text.contains("=\"crate::") && !text.starts_with("doc")
                {
                    found.push(Module::new());
                }
                after
            }
            (["include", "!", ..] | ["crate", "as" | "self", ..], _) => {
                found.push(Module::new());
                after
            }
            (["pub", "(", ..], [_visibility, more @ ..]) => more,
            (["mod", name, "{"], [_, TokenTree::Group(body), more @ ..]) => {
                scan(body.stream(), &[&module[..], &[name.to_string()]].concat(), found);
                more
            }
            ([_, ":", ":"] | ["super", "as", _], _) if matches!(first, TokenTree::Ident(_)) => {
                follow(rest, module.clone(), found)
            }
            _ => {
                if let TokenTree::Group(group) = first {
                    scan(group.stream(), module, found);
                }
                after
            }
        };
    }
}

/// Follows the path or tree of paths that `tokens` start with, and gives what comes after it.
fn follow<'a>(
    mut tokens: &'a [TokenTree],
    mut path: Module,
    found: &mut Vec<Module>,
) -> &'a [TokenTree] {
    while let [first, after @ ..] = tokens {
        match (first, word(first).as_str()) {
            (TokenTree::Group(group), "{") => {
                let branches: Vec<TokenTree> = group.stream().into_iter().collect();
                for branch in branches.split(|token| word(token) == ",") {
                    if !branch.is_empty() {
                        follow(branch, path.clone(), found);
                    }
                }
                return after;
            }
            (_, "crate") => path.clear(),
            (_, "super") => _ = path.pop(),
            (_, "self") => {}
            (_, name) => path.push(name.into()),
        }
        tokens = after;
        match after {
            [a, b, more @ ..] if word(a) == ":" && word(b) == ":" => tokens = more,
            _ => break,
        }
    }
    found.push(path);
    tokens
}

/// What follows the item that `tokens` start with.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let end = tokens.iter().position(|token| matches!(word(token).as_str(), ";" | "{"));
    &tokens[end.map_or(tokens.len(), |end| end + 1)..]
}

/// A token as text. A group is its opening bracket.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{".into(),
        TokenTree::Group(_) => "(".into(),
        other => other.to_string().trim_start_matches("r#").into(),
    }
}
