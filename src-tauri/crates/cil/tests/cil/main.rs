mod damage;
mod edit;
mod fixture;
mod read;
