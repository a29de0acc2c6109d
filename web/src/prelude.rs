//! Yew's prelude, with the smaller hooks in place of its own.

pub use yew::prelude::*;

pub use crate::hooks::erased::{
    UseStateHandle, UseStateSetter, use_effect_with, use_mut_ref, use_state, use_state_eq,
};
