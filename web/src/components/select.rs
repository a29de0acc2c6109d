//! A drop-down list of values of any type.

use yew::prelude::*;

use crate::dom;

/// With its name beside it.
pub fn select<T>(
    name: &'static str,
    choices: Vec<(T, String)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html
where
    T: Clone + PartialEq + 'static,
{
    html! { <label class="choice">{ name }{ bare_select(name.into(), choices, chosen, choose) }</label> }
}

/// With a name that only screen readers hear.
pub fn bare_select<T>(
    name: String,
    choices: Vec<(T, String)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html
where
    T: Clone + PartialEq + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    let choose = Callback::from(move |at: usize| choose.emit(values[at].clone()));
    html! { <Select {name} {names} {chosen} {choose} /> }
}

/// A labelled choice among the documents' fields.
pub fn field_select(
    label: &'static str,
    names: &[String],
    chosen: &str,
    choose: Callback<String>,
) -> Html {
    html! {
        <label class="field-select">
            <span>{ label }</span>
            <select class="input" onchange={choose.reform(|event| dom::value(&event))}>
                for name in names {
                    <option value={name.clone()} selected={name == chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: String,
    names: Vec<String>,
    chosen: usize,
    choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { name, names, chosen, choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has picked an option, the `selected` attribute no longer moves the choice.
    use_effect_with((node.clone(), *chosen), |(node, chosen)| {
        let key = "selectedIndex".into();
        node.get().map(|select| js_sys::Reflect::set(&select, &key, &(*chosen).into()));
    });
    let onchange = choose.reform(|event: Event| dom::value(&event).parse().unwrap_or(0));
    html! {
        <select ref={node} class="input" aria-label={name.clone()} {onchange}>
            for (at, name) in names.iter().enumerate() {
                <option value={at.to_string()}>{ name }</option>
            }
        </select>
    }
}
