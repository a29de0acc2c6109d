//! Yew's commonest hooks, each compiled once and not once for every type that it is used with.
//! They behave as Yew's do, and keep the page's download small.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::functional::{Hook, HookContext, TearDown};

type Same = fn(&dyn Any, &dyn Any) -> bool;

/// A value of any type, with the way to compare it.
struct Erased(Rc<dyn Any>, Same);

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        self.1(&*self.0, &*other.0)
    }
}

fn equal<T: PartialEq + 'static>(one: &dyn Any, other: &dyn Any) -> bool {
    one.downcast_ref::<T>() == other.downcast_ref()
}

struct Run<F>(F);

impl<F: FnOnce(&mut HookContext) -> T, T> Hook for Run<F> {
    type Output = T;

    fn run(self, context: &mut HookContext) -> T {
        self.0(context)
    }
}

pub struct UseStateHandle<T>(yew::UseStateHandle<Erased>, PhantomData<T>);

pub struct UseStateSetter<T>(yew::UseStateSetter<Erased>, Same, PhantomData<T>);

impl<T: 'static> UseStateHandle<T> {
    pub fn set(&self, value: T) {
        self.setter().set(value);
    }

    pub fn setter(&self) -> UseStateSetter<T> {
        UseStateSetter(self.0.setter(), self.0.1, PhantomData)
    }
}

impl<T: 'static> UseStateSetter<T> {
    pub fn set(&self, value: T) {
        self.0.set(Erased(Rc::new(value), self.1));
    }
}

impl<T: 'static> Deref for UseStateHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.0.downcast_ref().unwrap_throw()
    }
}

impl<T> Clone for UseStateHandle<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> Clone for UseStateSetter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1, PhantomData)
    }
}

pub fn use_state<T: 'static>(start: impl FnOnce() -> T) -> impl Hook<Output = UseStateHandle<T>> {
    state(start, |_, _| false)
}

pub fn use_state_eq<T: PartialEq + 'static>(
    start: impl FnOnce() -> T,
) -> impl Hook<Output = UseStateHandle<T>> {
    state(start, equal::<T>)
}

fn state<T: 'static>(
    start: impl FnOnce() -> T,
    same: Same,
) -> impl Hook<Output = UseStateHandle<T>> {
    fn erased(
        context: &mut HookContext,
        start: Box<dyn FnOnce() -> Erased + '_>,
    ) -> yew::UseStateHandle<Erased> {
        yew::use_state_eq(start).run(context)
    }
    Run(move |context: &mut HookContext| {
        UseStateHandle(erased(context, Box::new(|| Erased(Rc::new(start()), same))), PhantomData)
    })
}

pub fn use_mut_ref<T: 'static>(start: impl FnOnce() -> T) -> impl Hook<Output = Rc<RefCell<T>>> {
    Run(|context: &mut HookContext| {
        let held = state(|| RefCell::new(start()), |_, _| false).run(context);
        held.0.0.clone().downcast().ok().unwrap_throw()
    })
}

pub fn use_effect_with<T: PartialEq + 'static, D: TearDown>(
    inputs: T,
    effect: impl FnOnce(&T) -> D + 'static,
) -> impl Hook<Output = ()> {
    type Effect = Box<dyn FnOnce(&Erased) -> Box<dyn FnOnce()>>;
    let effect: Effect = Box::new(|inputs| {
        let ending = effect(inputs.0.downcast_ref().unwrap_throw());
        Box::new(|| ending.tear_down())
    });
    yew::use_effect_with(Erased(Rc::new(inputs), equal::<T>), effect)
}
