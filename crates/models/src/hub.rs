//! Downloads from Hugging Face, or from the mirror that `HF_ENDPOINT` names.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, ensure};
use topicary_core::meaning::Model;
use ureq::tls::{RootCerts, TlsConfig};

use crate::Files;
use crate::files::{PUBLISHED, sha256};

const HUB: &str = "https://huggingface.co";
const TO_CONNECT: Duration = Duration::from_secs(10);
const TO_ANSWER: Duration = Duration::from_secs(300);

pub struct Published {
    repository: &'static str,
    /// The size and SHA-256 of each of [`PUBLISHED`].
    files: [(u64, &'static str); 2],
}

impl Published {
    pub fn of(model: Model) -> Self {
        match model {
            Model::English => Self {
                repository: "sentence-transformers/all-MiniLM-L6-v2",
                files: [
                    (
                        90_868_376,
                        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
                    ),
                    (466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
                ],
            },
            Model::Multilingual => Self {
                repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
                files: [
                    (
                        470_641_600,
                        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
                    ),
                    (9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
                ],
            },
        }
    }

    /// Downloads, checks and packs it.
    pub fn download(&self) -> anyhow::Result<Files> {
        let hub = std::env::var("HF_ENDPOINT").unwrap_or_else(|_| HUB.into());
        let file = |at: usize| {
            let (size, checksum) = self.files[at];
            let hub = hub.trim_end_matches('/');
            let url = format!("{hub}/{}/resolve/main/{}", self.repository, PUBLISHED[at]);
            let bytes = get(&url, size).with_context(|| format!("{url} could not be fetched"))?;
            let found = sha256(&bytes);
            ensure!(found == checksum, "{url} has the checksum {found}, not {checksum}");
            Ok(bytes)
        };
        let tokenizer = file(1)?;
        Files::pack(&file(0)?, &tokenizer)
    }
}

impl fmt::Display for Published {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bytes: u64 = self.files.iter().map(|(size, _)| size).sum();
        write!(formatter, "{} ({} MB)", self.repository, bytes / 1_000_000)
    }
}

fn get(url: &str, size: u64) -> Result<Vec<u8>, ureq::Error> {
    #[allow(deprecated, reason = "its successor compiles slowly, and these files are public")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(provider.into());
    let request = ureq::get(url)
        .config()
        .tls_config(tls.build())
        .timeout_connect(Some(TO_CONNECT))
        .timeout_recv_response(Some(TO_ANSWER));
    request.build().call()?.into_body().into_with_config().limit(size + 1).read_to_vec()
}
