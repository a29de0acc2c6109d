use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LateInputProps {
    pub value: String,
    pub placeholder: AttrValue,
    /// Makes it a field for numbers from this one up.
    #[prop_or_default]
    pub min: Option<AttrValue>,
    pub onchange: Callback<Event>,
}

/// A field that is heard only at Enter or on leaving. Yew would put a plain field's `value` back
/// at every redraw, over what is being typed.
#[component]
pub fn LateInput(LateInputProps { value, placeholder, min, onchange }: &LateInputProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, value)| {
        node.cast::<HtmlInputElement>().inspect(|input| input.set_value(value));
    });
    html! { <input ref={node} class="input" type={min.as_ref().map(|_| "number")} {min} {placeholder} {onchange} /> }
}
