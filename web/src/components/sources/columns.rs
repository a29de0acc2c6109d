//! A table's first rows, with a choice of role above each column.

use topicary_formats::read::{Columns, DateOrder, TablePreview};
use yew::prelude::*;

use super::table_rows::row_choice;
use crate::components::controls::checkbox;
use crate::components::select::{bare_select, select};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Other,
    Text,
    Title,
    Id,
    Date,
    Category,
}

const ROLES: [(Role, &str); 6] = [
    (Role::Text, "Text"),
    (Role::Title, "Title"),
    (Role::Id, "Id"),
    (Role::Date, "Date"),
    (Role::Category, "Category"),
    (Role::Other, "Metadata"),
];

/// The roles that only one column can have.
fn single_roles(columns: &mut Columns) -> [(Role, &mut Option<String>); 4] {
    let Columns { title, id, date, category, .. } = columns;
    [(Role::Title, title), (Role::Id, id), (Role::Date, date), (Role::Category, category)]
}

fn role_of(name: &String, mut columns: Columns) -> Role {
    if columns.text.as_ref().is_some_and(|text| text.contains(name)) {
        return Role::Text;
    }
    let found = single_roles(&mut columns).into_iter().find(|it| it.1.as_ref() == Some(name));
    found.map_or(Role::Other, |(role, _)| role)
}

fn with_role(name: &String, role: Role, mut columns: Columns) -> Columns {
    let text = columns.text.get_or_insert_default();
    text.retain(|it| it != name);
    text.extend((role == Role::Text).then(|| name.clone()));
    for (single, column) in single_roles(&mut columns) {
        if single == role {
            *column = Some(name.clone());
        } else if column.as_ref() == Some(name) {
            *column = Some(String::new());
        }
    }
    columns
}

/// Where several columns have sentences, a quick way to take them all or one alone.
fn question_choice(table: &TablePreview, shown: &Columns, set: &Callback<Columns>) -> Html {
    if table.prose.len() < 2 {
        return Html::default();
    }
    let all = (table.prose.clone(), "Every column of sentences".to_owned());
    let one = |name: &String| (vec![name.clone()], format!("Only “{name}”"));
    let mut choices: Vec<_> = [all].into_iter().chain(table.prose.iter().map(one)).collect();
    let text = shown.text.clone().unwrap_or_default();
    if choices.iter().all(|(columns, _)| *columns != text) {
        choices.push((text.clone(), "The columns chosen above".into()));
    }
    let shown = shown.clone();
    let choose = set.reform(move |text: Vec<String>| {
        let none = Columns { text: Some(Vec::new()), ..shown.clone() };
        text.iter().fold(none, |columns, name| with_role(name, Role::Text, columns))
    });
    select("Analyse", choices, &text, choose)
}

/// `wanted` is the user's choice so far. Until it names columns, the reader's own is shown.
pub fn column_choice(table: &TablePreview, wanted: &Columns, set: Callback<Columns>) -> Html {
    let Columns { id, title, text, date, category, .. } =
        if wanted.text.is_some() { wanted } else { &table.chosen }.clone();
    let shown = Columns { id, title, text, date, category, ..wanted.clone() };
    let roles: Vec<Role> = table.columns.iter().map(|name| role_of(name, shown.clone())).collect();
    let class = |at: usize| matches!(roles[at], Role::Text | Role::Title).then_some("is-analysed");
    let head = |(at, name): (usize, &String)| {
        let (column, shown) = (name.clone(), shown.clone());
        let choose = set.reform(move |role| with_role(&column, role, shown.clone()));
        let choices = ROLES.map(|(role, name)| (role, name.to_owned())).to_vec();
        html! {
            <th scope="col" class={class(at)}>
                <bdi>{ name }</bdi>
                { bare_select(format!("Use {name} as"), choices, &roles[at], choose) }
            </th>
        }
    };
    let row = |cells: &Vec<String>| {
        html! {
            <tr>
                for (at, cell) in cells.iter().enumerate() {
                    <td class={class(at)}><div dir="auto">{ cell }</div></td>
                }
            </tr>
        }
    };
    let orders = vec![
        (None, "As the dates show".to_owned()),
        (Some(DateOrder::DayFirst), "Day first: 31/12".to_owned()),
        (Some(DateOrder::MonthFirst), "Month first: 12/31".to_owned()),
    ];
    let kept = wanted.clone();
    let set_order = set.reform(move |date_order| Columns { date_order, ..kept.clone() });
    let each_answer = wanted.each_answer;
    let kept = wanted.clone();
    let toggle_answers =
        set.reform(move |_: Event| Columns { each_answer: !each_answer, ..kept.clone() });
    let label = if table.sheet.is_empty() {
        "Columns".into()
    } else {
        format!("Columns of {}", table.sheet)
    };
    html! {
        <div class="source-table">
            <h3 dir="auto">{ &label }</h3>
            <p class="hint">{ "Only the title and the text are analysed. Several columns can be text." }</p>
            <div class="source-preview" role="region" aria-label={label.clone()} tabindex="0">
                <table>
                    <thead><tr>{ for table.columns.iter().enumerate().map(head) }</tr></thead>
                    <tbody>{ for table.rows.iter().map(row) }</tbody>
                </table>
            </div>
            <div class="source-controls">
                { question_choice(table, &shown, &set) }
                if each_answer || roles.iter().filter(|&&role| role == Role::Text).count() > 1 {
                    { checkbox("Each answer is a document".into(), each_answer, toggle_answers) }
                }
                if roles.contains(&Role::Date) {
                    { select("Date order", orders, &wanted.date_order, set_order) }
                }
            </div>
            { row_choice(table, wanted, &set) }
        </div>
    }
}
