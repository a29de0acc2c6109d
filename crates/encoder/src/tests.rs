use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::floats::{Floats, LANES};
use crate::matrix::Matrix;
use crate::network::INNER;
use crate::rows::Rounded;
use crate::tensors::{Reader, Writer};
use crate::{Encoder, Kernel, MAX_TOKENS, Packed, Script, WIDTH, pack};

/// Numbers from `-size` to `size`.
fn noise(seed: u32, count: usize, size: f32) -> Vec<f32> {
    let mut state = seed;
    let mut next = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 8) as f32 / (1 << 23) as f32 - 1.0) * size
    };
    (0..count).map(|_| next()).collect()
}

/// Whole numbers up to `limit`. Each row reaches it, so that rounding changes none of them.
fn whole_rows(seed: u32, rows: usize, depth: usize, limit: f32, spread: f32) -> Vec<f32> {
    let mut values = noise(seed, rows * depth, limit * spread);
    values.iter_mut().for_each(|value| *value = value.round().clamp(-limit, limit));
    values.iter_mut().step_by(depth).for_each(|value| *value = limit);
    values
}

const PIECES: [&str; 8] = ["▁", "▁cat", "s", "▁dog", "▁кот", "ы", "μ", "猫"];

/// A model of one layer, with random weights and a Unigram vocabulary.
fn toy() -> Packed {
    let mut file = Writer::default();
    let mut seeds = 0..;
    let mut add = |name: String, count, size| {
        file.floats(&name, &noise(seeds.next().unwrap(), count, size));
    };
    for (name, rows) in [("word", 3 + PIECES.len()), ("position", MAX_TOKENS), ("token_type", 2)] {
        add(format!("embeddings.{name}_embeddings.weight"), rows * WIDTH, 1.0);
    }
    for (name, depth, outputs) in [
        ("embeddings.LayerNorm", 1, WIDTH),
        ("encoder.layer.0.attention.self.query", WIDTH, WIDTH),
        ("encoder.layer.0.attention.self.key", WIDTH, WIDTH),
        ("encoder.layer.0.attention.self.value", WIDTH, WIDTH),
        ("encoder.layer.0.attention.output.dense", WIDTH, WIDTH),
        ("encoder.layer.0.attention.output.LayerNorm", 1, WIDTH),
        ("encoder.layer.0.intermediate.dense", WIDTH, INNER),
        ("encoder.layer.0.output.dense", INNER, WIDTH),
        ("encoder.layer.0.output.LayerNorm", 1, WIDTH),
    ] {
        add(format!("{name}.weight"), depth * outputs, 3.0 / (depth as f32).sqrt());
        add(format!("{name}.bias"), outputs, 0.1);
    }
    let marks = ["<s>", "</s>", "<unk>"];
    let mark = |(id, mark)| {
        format!(
            r#"{{"id":{id},"content":"{mark}","special":true,"single_word":false,
                "lstrip":false,"rstrip":false,"normalized":false}}"#
        )
    };
    let pieces = marks.iter().chain(&PIECES).map(|piece| format!(r#"["{piece}",-1.0]"#));
    let tokenizer = format!(
        r#"{{"added_tokens":[{}],"normalizer":{{"type":"NFKC"}},
            "pre_tokenizer":{{"type":"Metaspace","replacement":"▁","add_prefix_space":true}},
            "model":{{"type":"Unigram","unk_id":2,"vocab":[{}]}}}}"#,
        marks.iter().enumerate().map(mark).collect::<Vec<_>>().join(","),
        pieces.collect::<Vec<_>>().join(","),
    );
    pack(&file.finish(), tokenizer.as_bytes()).unwrap()
}

fn load(packed: &Packed, scripts: &[Script], kernel: Kernel) -> Encoder {
    let parts = packed.vocabularies.iter().filter(|(script, _)| scripts.contains(script));
    let parts: Vec<&[u8]> = parts.map(|(_, bytes)| &bytes[..]).collect();
    Encoder::new(&packed.network, &parts, kernel).unwrap()
}

fn texts() -> Vec<String> {
    let repeated = [7, 20, 200].map(|times| "dogs cat ".repeat(times));
    ["", "cats", "коты dog", "猫", "cat µ", "?"]
        .map(String::from)
        .into_iter()
        .chain(repeated)
        .collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn every_kernel_multiplies_as_a_plain_loop_does(
        seed: u32,
        rows in 1..15usize,
        depth in prop::sample::select(vec![WIDTH, INNER]),
        // A wide spread puts nearly every number at its limit, where a sum could saturate.
        spread in prop::sample::select(vec![1.0, 50.0]),
    ) {
        let weights = whole_rows(seed, 128, depth, 63.0, spread);
        let inputs = whole_rows(!seed, rows, depth, 127.0, spread);
        let mut file = Writer::default();
        Matrix::write(&mut file, "m", &weights, &[0.0; 128]);
        let matrix = Matrix::read(&Reader::new(&file.finish())?, "m", depth, 128)?;
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a * b) as i32).sum::<i32>();
        let row = |input| weights.chunks(depth).map(move |weights| dot(input, weights) as f32);
        let expected = Floats::all(&inputs.chunks(depth).flat_map(row).collect::<Vec<_>>());
        for kernel in Kernel::available() {
            let mut outputs = vec![Floats::ZERO; rows * 128 / LANES];
            kernel.apply(&matrix, &Floats::all(&inputs), &mut Rounded::default(), &mut outputs);
            prop_assert!(outputs == expected, "{}", kernel.name());
        }
    }
}

#[test]
fn every_kernel_gives_the_same_vectors() {
    let (packed, texts) = (toy(), texts());
    let encode = |kernel| load(&packed, &Script::ALL, kernel).encode(&texts);
    let expected = encode(Kernel::available()[0]);
    assert_ne!(expected[1], expected[2]);
    for kernel in Kernel::available() {
        assert!(encode(kernel) == expected, "{}", kernel.name());
    }
}

#[test]
fn a_text_needs_neither_its_neighbours_nor_other_scripts() {
    let (packed, texts) = (toy(), texts());
    let whole = load(&packed, &Script::ALL, Kernel::fastest());
    for (text, expected) in texts.iter().zip(whole.encode(&texts)) {
        let part = load(&packed, &whole.scripts_of(&[text]), Kernel::fastest());
        assert!(part.encode(&[text]) == [expected], "{text}");
    }
    assert_eq!(whole.scripts_of(&["коты", "µ"]), [Script::Latin, Script::Greek, Script::Cyrillic]);
}

#[test]
fn a_text_is_marked_and_cut() {
    let encoder = load(&toy(), &Script::ALL, Kernel::fastest());
    assert_eq!(encoder.tokens("cats коты"), [0, 4, 5, 7, 8, 1]);
    assert_eq!(encoder.tokens("cat </s> dog").iter().filter(|&&token| token == 1).count(), 1);
    assert_eq!(encoder.tokens(&"коты ".repeat(100_000)).len(), MAX_TOKENS);
}

#[test]
fn a_damaged_file_is_refused() {
    let Packed { network, vocabularies } = toy();
    let (latin, greek) = (&vocabularies[0].1[..], &vocabularies[1].1[..]);
    let attempts: [(&[u8], &[&[u8]]); 5] = [
        (&network[..network.len() - 1], &[latin]),
        (&network, &[b"<!doctype html>"]),
        (latin, &[latin]),
        (&network, &[greek]),
        (&network, &[]),
    ];
    for (network, vocabularies) in attempts {
        assert!(Encoder::new(network, vocabularies, Kernel::fastest()).is_err());
    }
}

#[test]
fn the_approximations_are_close() {
    for (x, exact) in [(-9.0, 0.0), (-2.0, -0.0455), (-0.5, -0.1543), (1.0, 0.8413), (5.0, 5.0)] {
        assert!((Floats::splat(x).gelu().0[0] - exact).abs() < 1e-3, "{x}");
    }
    for x in noise(1, 100, 15.0).into_iter().map(|x| x - 15.0) {
        assert!((Floats::splat(x).exp2().0[0] / x.exp2() - 1.0).abs() < 1e-5, "{x}");
    }
}
