use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::button;
use super::icons::{self, icon_button};
use super::notices::Toast;
use crate::dom;
use crate::hooks::use_app;
use crate::state::Action;

const UNAPPLIED: &str = "[data-unapplied]";

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    /// `is-wide` makes room for tables.
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

type Guard = Callback<Callback<()>>;

/// Runs what it is given, but first asks if that would drop what the user has entered in the dialog.
/// A part of the dialog that holds such changes says so with the attribute `data-unapplied`.
#[hook]
pub fn use_guard() -> Guard {
    use_context().unwrap_or_else(|| Callback::from(|then: Callback<()>| then.emit(())))
}

/// A click listener behind [`use_guard`].
#[hook]
pub fn use_guarded(then: Callback<()>) -> Callback<MouseEvent> {
    use_guard().reform(move |_| then.clone())
}

/// The frame of every dialog. Escape and its button close it, and the focus goes back.
#[component]
pub fn Modal(ModalProps { title, class, children }: &ModalProps) -> Html {
    let app = use_app();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog: Option<HtmlDialogElement> = node.cast();
        let opener = dialog.as_ref().and_then(|dialog| dom::focused_beside(dialog));
        dialog.map(|dialog| dialog.show_modal());
        let watched = node.clone();
        let unloading = dom::Listener::with_event(&dom::window(), "beforeunload", move |event| {
            dom::find(&watched, UNAPPLIED).inspect(|_| event.prevent_default());
        });
        // The page is inert until the dialog has left it.
        move || {
            drop(unloading);
            yew::platform::spawn_local(async { dom::focus(opener) })
        }
    });

    let pending = use_state(|| None::<Callback<()>>);
    let guard: Guard =
        use_callback((node.clone(), pending.setter()), |then: Callback<()>, (node, pending)| {
            match dom::find(node, UNAPPLIED) {
                Some(_) => pending.set(Some(then)),
                None => {
                    pending.set(None);
                    then.emit(())
                }
            }
        });
    let (asking, resumed) = (node.clone(), use_mut_ref(|| None));
    use_effect_with(pending.is_some(), move |&is_asking| match is_asking {
        true => {
            resumed.replace(asking.cast().and_then(|dialog| dom::focused_beside(&dialog)));
            dom::focus(dom::find(&asking, ".modal-question .is-primary"));
        }
        false => dom::focus(resumed.take()),
    });

    let close = app.on(|()| Action::CloseDialog);
    let ask_to_close = guard.reform(move |()| close.clone());
    // Left to the browser, a second Escape would close the dialog whatever the answer.
    let onkeydown = {
        let (pending, ask_to_close) = (pending.clone(), ask_to_close.clone());
        move |event: KeyboardEvent| {
            if event.key() == "Escape" && !event.default_prevented() && !dom::is_composing(&event) {
                event.prevent_default();
                if pending.is_some() { pending.set(None) } else { ask_to_close.emit(()) }
            }
        }
    };
    // A file picker's own `cancel` passes through here too.
    let oncancel = {
        let ask_to_close = ask_to_close.clone();
        move |event: Event| {
            if event.cancelable() {
                event.prevent_default();
                ask_to_close.emit(());
            }
        }
    };
    let answer = |discards: bool| {
        let pending = pending.clone();
        Callback::from(move |_| {
            pending.iter().filter(|_| discards).for_each(|then| then.emit(()));
            pending.set(None);
        })
    };
    html! {
        <dialog ref={node} class={classes!("modal", class.clone())} aria-label={title}
            {onkeydown} {oncancel} onclose={app.on(|_| Action::CloseDialog)}>
            <div class="modal-head">
                <h2 dir="auto">{ title }</h2>
                { icon_button(icons::CLOSE, "Close", Some(ask_to_close.reform(|_| ()))) }
            </div>
            if pending.is_some() {
                <div class="modal-question" role="alert">
                    <p>{ "What you entered here is not applied yet." }</p>
                    { button("is-small", "Discard it", answer(true)) }
                    { button("is-small is-primary", "Keep working", answer(false)) }
                </div>
            }
            <div class="modal-body">
                <ContextProvider<Guard> context={guard}>{ children }</ContextProvider<Guard>>
            </div>
            <Toast />
        </dialog>
    }
}
